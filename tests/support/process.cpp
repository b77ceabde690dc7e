#include "support/process.hpp"

#include <puzzlebox/utility/files.hpp>

#include <chrono>
#include <csignal>
#include <thread>

namespace puzzlebox::testing {

bool eventually(const std::function<bool()>& condition, std::chrono::seconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
    return true;
}

Process::Process(std::vector<std::string> command, const Environment& environment,
                 const std::string& input) {
    write_file(streams_ / "input", input);
    write_file(streams_ / "output", "");
    write_file(streams_ / "errors", "");
    start(std::move(command), environment);
}

Process::~Process() {
    // Asked nicely, a server removes its socket.
    kill(SIGTERM);
}

std::string Process::output() const {
    return read_file(streams_ / "output", 256 * mebibyte);
}

std::string Process::errors() const {
    return read_file(streams_ / "errors", 256 * mebibyte);
}

bool Process::running() {
    reap(false);
    return !status_;
}

Finished Process::wait() {
    reap(true);
    return {status_.value(), output(), errors()};
}

} // namespace puzzlebox::testing
