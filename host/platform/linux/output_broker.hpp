#pragma once

#include "platform/confinement.hpp"

namespace puzzlebox::platform {

/// Landlock cannot allow new files in a folder without allowing changes to those that are there.
/// So a process that holds no plugin makes this one's output files, and ends when this one does.
void start_output_broker(const Rights& rights);

} // namespace puzzlebox::platform
