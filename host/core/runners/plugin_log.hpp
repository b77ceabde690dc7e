#pragma once

#include <filesystem>
#include <fstream>
#include <string_view>

namespace puzzlebox::core {

/// Keeps what one runner prints, up to a limit. A log that cannot be written is no error.
class PluginLog {
public:
    explicit PluginLog(std::filesystem::path file) : file_(std::move(file)) {}

    void append(std::string_view text);

private:
    std::filesystem::path file_;
    std::ofstream stream_;
    std::size_t written_ = 0;
};

} // namespace puzzlebox::core
