// Just enough D-Bus to ask questions. libdbus waits on the caller's thread, where GDBus would
// switch threads twice for each of the hundreds of calls that it takes to read a window.
#pragma once

#include <dbus/dbus.h>

#include <filesystem>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace puzzlebox::testing {

/// Part of a reply. That of a failed call, as when a widget has just gone, is empty throughout.
class BusValue {
public:
    BusValue() = default;
    BusValue(std::shared_ptr<DBusMessage> reply, DBusMessageIter place);

    /// Of an array, a structure or a variant.
    std::vector<BusValue> items() const;
    BusValue operator[](std::size_t index) const;

    std::int32_t number() const;
    std::string text() const;

private:
    std::shared_ptr<DBusMessage> reply_;
    mutable DBusMessageIter place_{}; ///< libdbus reads only through a pointer to non-const.
};

/// A connection to a bus, or straight to one program.
class Bus {
public:
    using Argument = std::variant<const char*, std::int32_t, std::uint32_t>;

    static std::string address_of(const std::filesystem::path& socket);

    /// Throws if nobody listens there.
    explicit Bus(const std::string& address);

    /// Returns the first value of the reply.
    BusValue call(const std::string& owner, const std::string& path, const char* interface,
                  const char* method, std::initializer_list<Argument> arguments = {}) const;

private:
    std::shared_ptr<DBusConnection> connection_;
};

} // namespace puzzlebox::testing
