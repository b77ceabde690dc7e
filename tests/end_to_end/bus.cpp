#include "end_to_end/bus.hpp"

#include <array>
#include <stdexcept>

namespace puzzlebox::testing {

BusValue::BusValue(std::shared_ptr<DBusMessage> reply, DBusMessageIter place)
    : reply_(std::move(reply)), place_(place) {}

std::vector<BusValue> BusValue::items() const {
    std::vector<BusValue> found;
    if (reply_) {
        DBusMessageIter item;
        dbus_message_iter_recurse(&place_, &item);
        while (dbus_message_iter_get_arg_type(&item) != DBUS_TYPE_INVALID) {
            found.emplace_back(reply_, item);
            dbus_message_iter_next(&item);
        }
    }
    return found;
}

BusValue BusValue::operator[](std::size_t index) const {
    return reply_ ? items().at(index) : BusValue();
}

std::int32_t BusValue::number() const {
    std::int32_t number = 0;
    if (reply_) {
        dbus_message_iter_get_basic(&place_, &number);
    }
    return number;
}

std::string BusValue::text() const {
    const char* text = "";
    if (reply_) {
        dbus_message_iter_get_basic(&place_, static_cast<void*>(&text));
    }
    return text;
}

std::string Bus::address_of(const std::filesystem::path& socket) {
    const std::unique_ptr<char, decltype(&dbus_free)> escaped(
        dbus_address_escape_value(socket.c_str()), dbus_free);
    return std::string("unix:path=") + escaped.get();
}

Bus::Bus(const std::string& address) {
    DBusConnection* const opened = dbus_connection_open_private(address.c_str(), nullptr);
    if (opened == nullptr) {
        throw std::runtime_error("Cannot connect to " + address);
    }
    connection_.reset(opened, [](DBusConnection* connection) {
        dbus_connection_close(connection);
        dbus_connection_unref(connection);
    });
}

BusValue Bus::call(const std::string& owner, const std::string& path, const char* interface,
                   const char* method, std::initializer_list<Argument> arguments) const {
    const std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)> request(
        dbus_message_new_method_call(owner.c_str(), path.c_str(), interface, method),
        dbus_message_unref);
    for (const Argument& argument : arguments) {
        constexpr std::array types{DBUS_TYPE_STRING, DBUS_TYPE_INT32, DBUS_TYPE_UINT32};
        const void* const value =
            std::visit([](const auto& held) -> const void* { return &held; }, argument);
        dbus_message_append_args(request.get(), types.at(argument.index()), value,
                                 DBUS_TYPE_INVALID);
    }
    constexpr int patience_ms = 20'000;
    DBusMessage* const reply = dbus_connection_send_with_reply_and_block(
        connection_.get(), request.get(), patience_ms, nullptr);
    if (reply == nullptr) {
        return {};
    }
    DBusMessageIter first;
    dbus_message_iter_init(reply, &first);
    return {{reply, dbus_message_unref}, first};
}

} // namespace puzzlebox::testing
