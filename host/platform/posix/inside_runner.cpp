#include "platform/inside_runner.hpp"

#include <puzzlebox/utility/text.hpp>

#include <csignal>
#include <cstdlib>
#include <execinfo.h>
#include <unistd.h>

namespace puzzlebox::platform {

namespace {

void (*crash_listener)() = nullptr;

volatile std::sig_atomic_t fatal_signal = 0;

/// Last words that hang, or crash in turn, must not hide what happened.
void on_failed_last_words(int /*signal_number*/) {
    std::signal(fatal_signal, SIG_DFL);
    raise(fatal_signal);
}

void on_crash(int signal_number) {
    constexpr unsigned seconds_for_last_words = 2;
    if (fatal_signal != 0) {
        on_failed_last_words(signal_number);
    }
    fatal_signal = signal_number;
    std::signal(SIGALRM, on_failed_last_words);
    alarm(seconds_for_last_words);
    crash_listener();
    // The handler has been reset, so this ends the program as the crash would have.
    raise(signal_number);
}

class SpareStack {
public:
    SpareStack() {
        stack_t stack{};
        stack.ss_sp = bytes_.data();
        stack.ss_size = bytes_.size();
        sigaltstack(&stack, &before_);
    }
    ~SpareStack() { sigaltstack(&before_, nullptr); }
    SpareStack(const SpareStack&) = delete;
    SpareStack& operator=(const SpareStack&) = delete;

private:
    std::vector<char> bytes_ = std::vector<char>(131072);
    stack_t before_{};
};

} // namespace

std::string library_error(const std::filesystem::path& file, const std::system_error& error) {
    // Boost wraps the system's words as "... (dlerror system message: PATH: cause): errno text".
    constexpr std::string_view opening = "(dlerror system message: ";
    const std::string message = error.what();
    const auto first = message.find(opening);
    const auto last = message.rfind(')');
    if (first == std::string::npos || last == std::string::npos || last < first) {
        return error.what();
    }
    const auto start = first + opening.size();
    return replace_all(message.substr(start, last - start), file.string() + ": ", "");
}

std::filesystem::path unlocking_copy(const std::filesystem::path& library,
                                     const std::filesystem::path& /*folder*/) {
    return library;
}

void call_on_crash(void (*last_words)()) {
    crash_listener = last_words;
    // Its first call loads the unwinder, which a damaged heap would not allow.
    void* frame = nullptr;
    backtrace(&frame, 1);
    struct sigaction action {};
    action.sa_handler = on_crash;
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_ONSTACK | SA_NODEFER);
    for (const int signal_number : {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTRAP}) {
        sigaction(signal_number, &action, nullptr);
    }
}

void reserve_stack_for_crash() {
    thread_local const SpareStack spare;
}

void end_process(int status) {
    std::_Exit(status);
}

} // namespace puzzlebox::platform
