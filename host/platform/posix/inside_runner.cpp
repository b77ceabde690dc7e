#include "platform/inside_runner.hpp"

#include <puzzlebox/utility/text.hpp>

#include <csignal>
#include <cstdlib>

namespace puzzlebox::platform {

namespace {

void (*crash_listener)() = nullptr;

void on_crash(int signal_number) {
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
    std::vector<char> bytes_ = std::vector<char>(65536);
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

void call_on_crash(void (*last_words)()) {
    crash_listener = last_words;
    struct sigaction action {};
    action.sa_handler = on_crash;
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_ONSTACK);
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
