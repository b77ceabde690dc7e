#include "end_to_end/desktop.hpp"

#include <puzzlebox/utility/files.hpp>

#include <chrono>
#include <cmath>

namespace puzzlebox::testing {

namespace {

constexpr int screen_width = 1280;
constexpr int screen_height = 900;
constexpr double board_margin = 24;

std::string whole(double number) {
    return std::to_string(std::lround(number));
}

} // namespace

Desktop& Desktop::shared() {
    static Desktop desktop;
    return desktop;
}

Desktop::Desktop() {
    environment_ = {{"HOME", folder_.path()},
                    {"XDG_RUNTIME_DIR", folder_.path()},
                    {"LANG", "C.UTF-8"},
                    {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                    {"GSETTINGS_BACKEND", "keyfile"}};
    const std::string size = GridSize{screen_width, screen_height}.text() + "x24";
    environment_["DISPLAY"] =
        ":" + start_server({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen",
                            "0", size, "-fbdir", folder_.path()});
    start_server({"openbox", "--sm-disable", "--startup", "echo ready"});
    environment_["AT_SPI_BUS_ADDRESS"] = start_server(
        {"dbus-daemon", "--config-file=/usr/share/defaults/at-spi2/accessibility.conf", "--nofork",
         "--address=" + Bus::address_of(folder_ / "bus"), "--print-address"});
    start_server({"/usr/libexec/at-spi2-registryd"});
    bus_.emplace(environment_["AT_SPI_BUS_ADDRESS"]);
    bus_->call(DBUS_SERVICE_DBUS, DBUS_PATH_DBUS, DBUS_INTERFACE_DBUS, "Hello");
}

/// Returns the first line that it prints, which says that it is ready.
std::string Desktop::start_server(std::vector<std::string> command) {
    const Process& server =
        *servers_.emplace_back(std::make_unique<Process>(command, environment_));
    if (!eventually([&server] { return server.output().ends_with('\n'); })) {
        throw std::runtime_error(command.front() + " did not start: " + server.errors());
    }
    return std::string(trim(server.output()));
}

std::string Desktop::xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    return std::string(trim(Process(arguments, environment_).wait().output));
}

std::string Desktop::clipboard() const {
    return Process({"xclip", "-selection", "clipboard", "-out"}, environment_).wait().output;
}

std::unique_ptr<Process> Desktop::offer_on_clipboard(const std::string& bytes,
                                                     const std::string& type) const {
    auto owner = std::make_unique<Process>(
        std::vector<std::string>{"xclip", "-selection", "clipboard", "-quiet", "-target", type},
        environment_, bytes);
    const std::vector<std::string> read{"xclip", "-selection", "clipboard",
                                        "-out",  "-target",    type};
    eventually([&] { return Process(read, environment_).wait().output == bytes; });
    return owner;
}

Colour Desktop::colour_at(Point point) const {
    // The server keeps its screen in this file, which ends with the pixels.
    const std::string screen = read_file(folder_ / "Xvfb_screen0", 64 * mebibyte);
    const auto pixels_after =
        screen_width * (screen_height - std::lround(point.y)) - std::lround(point.x);
    const auto part = [&](int index) {
        return static_cast<unsigned char>(screen.at(screen.size() - 4 * pixels_after + index)) /
               255.0;
    };
    return {part(2), part(1), part(0)};
}

Window::Window(const Sandbox& user, std::vector<std::string> command, const std::string& input) {
    Environment environment = user.environment;
    environment.merge(Environment(Desktop::shared().environment()));
    command.front() = program_path(command.front());
    process_ = std::make_unique<Process>(command, environment, input);
    const std::string id = std::to_string(process_->id());
    const auto is_active = [&] {
        return Desktop::shared().xdotool({"getactivewindow", "getwindowpid"}) == id;
    };
    const auto is_readable = [&] {
        reader_ = ScreenReader::of_process(Desktop::shared().accessibility_bus(), process_->id());
        return reader_.has_value();
    };
    if (!eventually(is_active) || !eventually(is_readable)) {
        throw std::runtime_error("No window opened: " + process_->errors());
    }
}

std::vector<Widget> Window::widgets() const {
    return reader_->widgets();
}

Widget Window::find(const std::string& name) const {
    // Twice in the same place, so that a click does not aim at something still being laid out.
    Widget found;
    const bool settled = eventually([&] {
        const std::vector<Widget> all = widgets();
        // A dialog comes last, and is what a person would use.
        const auto match = std::find_if(all.rbegin(), all.rend(), [&](const Widget& widget) {
            return widget.name == name && widget.enabled;
        });
        return match != all.rend() && std::exchange(found, *match).bounds == match->bounds;
    });
    if (!settled) {
        std::string names;
        for (const Widget& widget : widgets()) {
            names += " [" + widget.name + "]";
        }
        throw std::runtime_error("The window has no " + quote(name) + ", only" + names);
    }
    return found;
}

bool Window::has(const std::string& text) const {
    return std::ranges::any_of(widgets(), [&text](const Widget& widget) {
        return (widget.name + "\n" + widget.description).find(text) != std::string::npos;
    });
}

bool Window::shows(const std::string& text) const {
    return eventually([&] { return has(text); });
}

bool Window::hides(const std::string& text) const {
    return eventually([&] { return !has(text); });
}

std::string Window::fact(const std::string& label) const {
    find(label);
    const std::vector<Widget> all = widgets();
    return all.at(std::ranges::find(all, label, &Widget::name) - all.begin() + 1).name;
}

void Window::click(const std::string& name) const {
    click(find(name).bounds.centre());
}

void Window::click(Point point, int button) {
    Desktop::shared().xdotool(
        {"mousemove", whole(point.x), whole(point.y), "click", std::to_string(button)});
}

void Window::hover(Point point) {
    Desktop::shared().xdotool({"mousemove", whole(point.x), whole(point.y)});
}

void Window::drag(Point from, Point to) {
    const Point middle = mix(from, to, 0.5);
    Desktop::shared().xdotool({"mousemove", whole(from.x), whole(from.y), "mousedown", "1", "sleep",
                               "0.05", "mousemove", whole(middle.x), whole(middle.y), "sleep",
                               "0.05", "mousemove", whole(to.x), whole(to.y), "sleep", "0.05",
                               "mouseup", "1"});
}

Point Window::on_board(Point point, Point extent) const {
    const Rect area = find("Board").bounds.inset(board_margin);
    const double scale = std::min(area.width / extent.x, area.height / extent.y);
    return area.centre() + (point - extent * 0.5) * scale;
}

void Window::choose_file(const std::string& title, const std::string& name) const {
    find(title);
    const auto is_active = [&] {
        return Desktop::shared().xdotool({"getactivewindow", "getwindowname"}) == title;
    };
    eventually(is_active);
    // Pasted, because the dialog completes what is typed while the typing goes on.
    const std::string path = "~/" + name;
    const auto owner = Desktop::shared().offer_on_clipboard(path, "UTF8_STRING");
    press({"ctrl+l", "ctrl+a", "ctrl+v"});
    const auto is_pasted = [&] { return std::ranges::count(widgets(), path, &Widget::text) > 0; };
    // The dialog ignores Enter until it has looked the name up, and gives no sign of that.
    const auto takes_enter = [&] {
        press({"Return"});
        return eventually(std::not_fn(is_active), std::chrono::seconds(3));
    };
    if (!eventually(is_pasted) || !eventually(takes_enter)) {
        throw std::runtime_error(quote(title) + " did not take " + quote(path));
    }
}

void Window::press(const std::vector<std::string>& keys) {
    for (const std::string& key : keys) {
        Desktop::shared().xdotool({"key", key});
    }
}

void Window::type(const std::string& text) {
    Desktop::shared().xdotool({"type", "--delay", "4", text});
}

} // namespace puzzlebox::testing
