// ZIP archives of plain files, in memory, with libzip.
#pragma once

#include <puzzlebox/utility/files.hpp>

#include <map>

namespace puzzlebox::core {

/// Contents by path, with / between folders. No path leads out of the archive's own folder.
using Archive = std::map<std::string, std::string>;

inline constexpr std::size_t largest_unpacked_archive = 256 * mebibyte;
inline constexpr std::size_t most_archive_entries = 10'000;

/// Both throw Rejected, with a sentence about "it".
Archive unzip(std::string_view bytes);
std::string zip(const Archive& archive);

} // namespace puzzlebox::core
