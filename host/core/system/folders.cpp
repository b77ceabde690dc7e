#include "core/system/folders.hpp"

#include "platform/platform.hpp"

#include <puzzlebox/utility/files.hpp>
#include <puzzlebox/utility/text.hpp>

namespace puzzlebox::core {

Folders Folders::of_user() {
    if (const auto variable = platform::environment("PUZZLEBOX_HOME")) {
        const auto home = std::filesystem::absolute(path_from_utf8(*variable));
        return {.data = home, .configuration = home, .cache = home / "cache"};
    }
    return {.data = platform::user_data_folder(),
            .configuration = platform::user_configuration_folder(),
            .cache = platform::user_cache_folder()};
}

std::filesystem::path Folders::plugin_settings(const std::string& name) const {
    return configuration / path_from_utf8(name + ".conf");
}

std::filesystem::path Folders::plugin_cache(const std::string& name) const {
    return cache / "plugins" / path_from_utf8(name + ".cache");
}

std::filesystem::path Folders::plugin_log(const std::string& name) const {
    return cache / "logs" / path_from_utf8(name + ".log");
}

std::vector<std::filesystem::path> Folders::plugin_search_path() const {
    std::vector<std::filesystem::path> folders;
    const std::string variable = platform::environment("PUZZLEBOX_PLUGIN_PATH").value_or("");
    // Unlike in PATH, an empty entry does not stand for the working directory.
    for (const std::string_view entry : words(variable, platform::path_separator())) {
        folders.push_back(std::filesystem::absolute(path_from_utf8(entry)));
    }
    folders.push_back(user_plugins());
    folders.push_back(platform::installed_plugin_folder());
    return folders;
}

} // namespace puzzlebox::core
