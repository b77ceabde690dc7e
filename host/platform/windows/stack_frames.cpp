#include "platform/stack_frames.hpp"

#include "platform/windows/win32.hpp"

#include <array>
#include <span>

namespace puzzlebox::platform {

void walk_crashed_stack(bool (*visit)(const StackFrame&, void* context), void* context) {
    std::array<void*, 62> room{};
    const std::span addresses(room.data(),
                              CaptureStackBackTrace(0, room.size(), room.data(), nullptr));
    bool past_handler = false;
    for (void* const address : addresses) {
        HMODULE module = nullptr;
        GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS |
                               GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                           static_cast<const wchar_t*>(address), &module);
        past_handler = past_handler || module != GetModuleHandleW(nullptr);
        std::array<char, MAX_PATH> name{};
        if (module != nullptr) {
            GetModuleFileNameA(module, name.data(), name.size());
        }
        const StackFrame frame{name.data(), reinterpret_cast<std::uintptr_t>(address) -
                                                reinterpret_cast<std::uintptr_t>(module)};
        if (past_handler && !visit(frame, context)) {
            return;
        }
    }
}

} // namespace puzzlebox::platform
