#include "core/runners/plugin_log.hpp"

#include <puzzlebox/utility/files.hpp>

namespace puzzlebox::core {

void PluginLog::append(std::string_view text) {
    constexpr std::size_t limit = mebibyte;
    if (written_ >= limit) {
        return;
    }
    if (written_ == 0) {
        std::error_code ignored;
        std::filesystem::create_directories(file_.parent_path(), ignored);
        const bool is_full = std::filesystem::file_size(file_, ignored) >= limit;
        stream_.open(file_, std::ios::binary | (is_full ? std::ios::trunc : std::ios::app));
    }
    written_ += text.size();
    stream_ << text << (written_ >= limit ? "\n[The rest is left out.]\n" : "") << std::flush;
}

} // namespace puzzlebox::core
