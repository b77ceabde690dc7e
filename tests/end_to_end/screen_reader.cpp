#include "end_to_end/screen_reader.hpp"

#include <algorithm>

namespace puzzlebox::testing {

namespace {

constexpr const char* accessible = "org.a11y.atspi.Accessible";
constexpr const char* root_path = "/org/a11y/atspi/accessible/root";

// The numbers of AtspiStateType.
constexpr int editable_state = 7;
constexpr int focusable_state = 11;
constexpr int focused_state = 12;
constexpr int sensitive_state = 24;
constexpr int showing_state = 25;

std::string on_one_line(const BusValue& value) {
    std::string text = value.text();
    std::ranges::replace(text, '\n', ' ');
    return text;
}

struct Object {
    const Bus& bus;
    std::string owner;
    std::string path;

    BusValue call(const char* interface, const char* method,
                  std::initializer_list<Bus::Argument> arguments = {}) const {
        return bus.call(owner, path, interface, method, arguments);
    }

    std::string property(const char* name) const {
        return on_one_line(call(DBUS_INTERFACE_PROPERTIES, "Get", {accessible, name})[0]);
    }

    Rect bounds() const {
        const BusValue box = call("org.a11y.atspi.Component", "GetExtents", {0U});
        const auto part = [&box](std::size_t index) -> double { return box[index].number(); };
        return {part(0), part(1), part(2), part(3)};
    }

    std::vector<Object> children() const {
        std::vector<Object> found;
        for (const BusValue& child : call(accessible, "GetChildren").items()) {
            const std::vector<BusValue> reference = child.items();
            found.push_back({bus, reference.at(0).text(), reference.at(1).text()});
        }
        return found;
    }
};

void collect(const Object& object, bool only_entries, std::vector<Widget>& widgets) {
    const std::int32_t states = object.call(accessible, "GetState")[0].number();
    const auto is = [states](int state) { return ((states >> state) & 1) != 0; };
    if (!is(showing_state)) {
        return;
    }
    if (!only_entries || is(editable_state)) {
        if (std::string name = object.property("Name"); !name.empty() || is(focusable_state)) {
            Widget& widget =
                widgets.emplace_back(Widget{.name = std::move(name),
                                            .description = object.property("Description"),
                                            .role = object.call(accessible, "GetRoleName").text(),
                                            .bounds = object.bounds(),
                                            .enabled = is(sensitive_state),
                                            .focused = is(focused_state),
                                            .takes_focus = is(focusable_state),
                                            .path = object.path});
            if (is(editable_state)) {
                widget.text = on_one_line(object.call("org.a11y.atspi.Text", "GetText", {0, -1}));
            }
            only_entries = only_entries || widget.role == "file chooser";
        }
    }
    for (const Object& child : object.children()) {
        collect(child, only_entries, widgets);
    }
}

} // namespace

ScreenReader::ScreenReader(Bus program, std::string owner)
    : program_(std::move(program)), owner_(std::move(owner)) {}

std::optional<ScreenReader> ScreenReader::of_process(const Bus& desktop, int process_id) {
    for (const Object& program : Object{desktop, "org.a11y.atspi.Registry", root_path}.children()) {
        const BusValue id = desktop.call(DBUS_SERVICE_DBUS, DBUS_PATH_DBUS, DBUS_INTERFACE_DBUS,
                                         "GetConnectionUnixProcessID", {program.owner.c_str()});
        if (id.number() == process_id) {
            // GTK's older bridges have none where the path of the socket is not ASCII.
            const std::string address =
                program.call("org.a11y.atspi.Application", "GetApplicationBusAddress").text();
            return ScreenReader(address.empty() ? desktop : Bus(address), program.owner);
        }
    }
    return std::nullopt;
}

std::vector<Widget> ScreenReader::widgets() const {
    std::vector<Widget> found;
    for (const Object& window : Object{program_, owner_, root_path}.children()) {
        collect(window, false, found);
    }
    return found;
}

} // namespace puzzlebox::testing
