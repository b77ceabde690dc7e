// Where a plugin may keep files of its own.
#pragma once

#include <puzzlebox/abi/library.h>
#include <puzzlebox/bridge/caller.hpp>
#include <puzzlebox/utility/files.hpp>

#include <atomic>
#include <filesystem>
#include <stdexcept>

namespace puzzlebox {

namespace detail {

/// Set when the plugin is loaded. Hidden visibility gives each plugin its own.
inline std::atomic<const pb_host*> loading_host = nullptr;

inline const pb_host& host() {
    const pb_host* const table = loading_host.load();
    if (table == nullptr) {
        throw std::logic_error("This needs a host, and the plugin has not been loaded by one.");
    }
    return *table;
}

inline std::filesystem::path host_folder(int which) {
    bridge::Caller caller;
    caller.check(host().folder(which, caller.table()));
    return path_from_utf8(caller.joined_text());
}

} // namespace detail

/// Shared by all games. A plugin NAME with a manifest may read NAME.conf there, and nothing else.
inline std::filesystem::path configuration_folder() {
    return detail::host_folder(PB_FOLDER_CONFIGURATION);
}

/// For what can be made again. With a manifest it is the plugin's own, and the one place where it
/// may write. It may not exist yet.
inline std::filesystem::path cache_folder() {
    return detail::host_folder(PB_FOLDER_CACHE);
}

/// The files that come with the plugin: see RESOURCES of puzzlebox_add_game.
inline std::filesystem::path resource_folder() {
    return detail::host_folder(PB_FOLDER_RESOURCES);
}

} // namespace puzzlebox
