#pragma once

#include <filesystem>
#include <vector>

namespace puzzlebox::core {

/// Where this user's files live. The folders need not exist yet.
struct Folders {
    std::filesystem::path data;
    std::filesystem::path configuration;
    std::filesystem::path cache;

    /// The platform's folders, unless PUZZLEBOX_HOME moves them all under one.
    static Folders of_user();

    std::filesystem::path store_file() const { return data / "puzzlebox.sqlite"; }
    std::filesystem::path plugin_logs() const { return cache / "logs"; }
    std::filesystem::path user_plugins() const { return data / "plugins"; }

    /// PUZZLEBOX_PLUGIN_PATH, then the user's plugins, then those installed with the program.
    std::vector<std::filesystem::path> plugin_search_path() const;
};

} // namespace puzzlebox::core
