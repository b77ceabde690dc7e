// What a player can do about plugins: install one, and switch one off.
#pragma once

#include "core/runners/runners.hpp"

#include <set>

namespace puzzlebox::core {

/// The list holds one path a line. A missing list is an empty one.
std::set<std::filesystem::path> disabled_plugins(const std::filesystem::path& list_file);

/// Throws Rejected if the list cannot be written.
void set_plugin_disabled(const std::filesystem::path& list_file,
                         const std::filesystem::path& plugin, bool disabled);

/// Slow. Tries the file in a runner, then copies it into `folder`. Returns whether it
/// replaced a file there. Throws, having installed nothing.
bool install_plugin(const std::filesystem::path& file, const std::filesystem::path& folder,
                    Runners& runners);

} // namespace puzzlebox::core
