#include "core/plugins/plugin_list.hpp"

#include "core/plugins/plugin_files.hpp"

#include <puzzlebox/utility/files.hpp>
#include <puzzlebox/utility/line_reader.hpp>

namespace puzzlebox::core {

PluginList::PluginList(std::filesystem::path file) : file_(std::move(file)) {
    std::ifstream stream(file_, std::ios::binary);
    LineReader reader(stream);
    while (const auto line = reader.next()) {
        if (!trim(*line).empty()) {
            plugins_.insert(path_from_utf8(trim(*line)).lexically_normal());
        }
    }
}

bool PluginList::holds(const std::filesystem::path& library) const {
    return plugins_.contains(lasting_path_of(library.lexically_normal()));
}

void PluginList::set(const std::filesystem::path& library, bool listed) {
    if (holds(library) == listed) {
        return;
    }
    const std::filesystem::path plugin = lasting_path_of(library.lexically_normal());
    if (listed) {
        plugins_.insert(plugin);
    } else {
        plugins_.erase(plugin);
    }
    std::string lines;
    for (const std::filesystem::path& path : plugins_) {
        lines += to_utf8(path) + "\n";
    }
    std::error_code ignored;
    std::filesystem::create_directories(file_.parent_path(), ignored);
    write_file(file_, lines);
}

} // namespace puzzlebox::core
