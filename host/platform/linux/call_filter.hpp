// Filters of system calls, with libseccomp. Each binds this thread and those that it starts.
#pragma once

#include "platform/linux/descriptor.hpp"

namespace puzzlebox::platform {

/// From now on, only the calls that a game needs succeed.
void restrict_calls(bool network);

/// From now on, opening, renaming and removing a file wait for whoever reads the descriptor.
Descriptor refer_file_calls();

} // namespace puzzlebox::platform
