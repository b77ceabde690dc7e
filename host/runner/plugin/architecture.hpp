#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace puzzlebox::runner {

/// What a program or a library is built for, by its header: "Linux on 64-bit Arm". Nothing if the
/// file is neither.
std::optional<std::string> architecture_of(const std::filesystem::path& file);

} // namespace puzzlebox::runner
