// The calls that a crashing thread is in. All of this runs in a handler of crashes.
#pragma once

#include <cstdint>

namespace puzzlebox::platform {

/// The texts last only while the frame is being visited. Those that are unknown are null.
struct StackFrame {
    const char* module = nullptr;   ///< The path of the program or library.
    std::uintptr_t offset = 0;      ///< From where that was loaded.
    const char* function = nullptr; ///< As the linker names it.
    const char* source = nullptr;
    int line = 0;
};

/// Visits the frames from the one that crashed outwards, while `visit` returns true.
void walk_crashed_stack(bool (*visit)(const StackFrame&, void* context), void* context);

} // namespace puzzlebox::platform
