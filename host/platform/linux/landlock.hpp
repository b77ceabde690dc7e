#pragma once

#include "platform/confinement.hpp"

#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

namespace puzzlebox::platform {

/// 0 if the kernel has none.
inline long landlock_version() {
    return std::max(
        0L, syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION));
}

/// Shuts this thread out of all other files, and out of other processes' memory. Its first version
/// is enough, because the filter of system calls closes what later ones add.
void restrict_files(const Rights& rights);

} // namespace puzzlebox::platform
