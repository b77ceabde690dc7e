#include "platform/stack_frames.hpp"

#include <dlfcn.h>
#include <execinfo.h>

#include <array>
#include <span>

#ifdef PUZZLEBOX_HAS_LIBBACKTRACE
#include <backtrace.h>
#endif

namespace puzzlebox::platform {

namespace {

struct Walk {
    bool (*visit)(const StackFrame&, void*) = nullptr;
    void* context = nullptr;
    StackFrame frame;
    bool goes_on = true;
};

/// Visits the frame once for each function that was inlined there. False if nothing is known.
bool visit_with_sources([[maybe_unused]] Walk& walk, [[maybe_unused]] std::uintptr_t address) {
#ifdef PUZZLEBOX_HAS_LIBBACKTRACE
    constexpr backtrace_error_callback ignore = [](void*, const char*, int) {};
    static backtrace_state* const state = backtrace_create_state(nullptr, 1, ignore, nullptr);
    const backtrace_syminfo_callback on_symbol = [](void* data, std::uintptr_t, const char* name,
                                                    std::uintptr_t, std::uintptr_t) {
        static_cast<Walk*>(data)->frame.function = name;
    };
    const backtrace_full_callback on_source = [](void* data, std::uintptr_t, const char* source,
                                                 int line, const char* function) {
        Walk& own = *static_cast<Walk*>(data);
        if (source != nullptr && function != nullptr && own.goes_on) {
            own.frame = {own.frame.module, own.frame.offset, function, source, line};
            own.goes_on = own.visit(own.frame, own.context);
        }
        return 0;
    };
    backtrace_syminfo(state, address, on_symbol, ignore, &walk);
    backtrace_pcinfo(state, address, on_source, ignore, &walk);
#endif
    return walk.frame.source != nullptr;
}

} // namespace

void walk_crashed_stack(bool (*visit)(const StackFrame&, void* context), void* context) {
    std::array<void*, 96> room{};
    const std::span addresses(room.data(), backtrace(room.data(), room.size()));
    Dl_info runner{};
    dladdr(addresses.front(), &runner);

    // First come the handler's frames and the system's way back from it.
    int past_handler = 0;
    Walk walk{visit, context};
    for (void* const address : addresses) {
        Dl_info place{};
        dladdr(address, &place);
        past_handler += past_handler > 0 || place.dli_fbase != runner.dli_fbase ? 1 : 0;
        if (past_handler < 2 || !walk.goes_on) {
            continue;
        }
        // All but the first are return addresses, which may belong to the next line.
        const auto inside = reinterpret_cast<std::uintptr_t>(address) - (past_handler > 2 ? 1 : 0);
        walk.frame = {place.dli_fname, inside - reinterpret_cast<std::uintptr_t>(place.dli_fbase),
                      place.dli_sname};
        if (!visit_with_sources(walk, inside)) {
            walk.goes_on = visit(walk.frame, context);
        }
    }
}

} // namespace puzzlebox::platform
