#include "core/plugins/management.hpp"

#include "core/plugins/discovery.hpp"
#include "platform/platform.hpp"

#include <puzzlebox/utility/line_reader.hpp>

namespace puzzlebox::core {

namespace fs = std::filesystem;

namespace {

/// write_file renames, which matters here: overwriting a loaded library crashes its runner.
void replace_library(const fs::path& library, std::string_view bytes) {
    const fs::path aside = fs::path(library) += ".replaced";
    std::error_code error;
    try {
        write_file(library, bytes);
    } catch (const Rejected&) {
        // Windows refuses to replace a library that is loaded, but lets it be moved.
        const fs::path draft = fs::path(library) += ".part";
        write_file(draft, bytes);
        fs::rename(library, aside, error);
        fs::rename(draft, library, error);
        if (error) {
            fs::remove(draft, error);
            throw;
        }
    }
    fs::remove(aside, error);
}

} // namespace

std::set<fs::path> disabled_plugins(const fs::path& list_file) {
    std::set<fs::path> plugins;
    std::ifstream file(list_file, std::ios::binary);
    LineReader reader(file);
    while (const auto line = reader.next()) {
        if (!trim(*line).empty()) {
            plugins.insert(path_from_utf8(trim(*line)));
        }
    }
    return plugins;
}

void set_plugin_disabled(const fs::path& list_file, const fs::path& plugin, bool disabled) {
    std::set<fs::path> plugins = disabled_plugins(list_file);
    plugins.erase(plugin);
    if (disabled) {
        plugins.insert(plugin);
    }
    std::string lines;
    for (const fs::path& path : plugins) {
        lines += to_utf8(path) + "\n";
    }
    std::error_code ignored;
    fs::create_directories(list_file.parent_path(), ignored);
    write_file(list_file, lines);
}

bool install_plugin(const fs::path& file, const fs::path& folder, Runners& runners) {
    const std::string bytes = read_file(file, largest_file);
    describe_plugin(runners, file);
    fs::path target = folder / file.filename();
    if (lower_case(to_utf8(target.extension())) != platform::plugin_ending()) {
        target += platform::plugin_ending();
    }
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    const bool replaces = fs::exists(target, ignored);
    replace_library(target, bytes);
    return replaces;
}

} // namespace puzzlebox::core
