#pragma once

#include "protocol/shared_memory.hpp"

#include <chrono>
#include <deque>
#include <functional>
#include <map>
#include <mutex>

namespace puzzlebox::core {

struct CallTimes {
    std::uint64_t count = 0;
    std::chrono::duration<double, std::milli> total{};
    std::chrono::duration<double, std::milli> latest{};
    std::chrono::duration<double, std::milli> longest{};
};

/// Beyond this, a call that should be quick makes the game feel slow.
bool is_too_slow(protocol::Call call, const CallTimes& times);

struct Crash {
    std::string what; ///< "It crashed (Aborted) while loading."
    std::string backtrace;
    std::string command; ///< That repeats it, if one does.

    /// The backtrace and the command.
    std::string evidence() const;
    std::string text() const { return what + "\n" + evidence(); }
    bool operator==(const Crash&) const = default;
};

/// What the runners of one plugin have lately done, for its author. Any thread.
class Trace {
public:
    struct Contents {
        std::string output;                 ///< Its end, as it was printed.
        std::deque<std::string> happenings; ///< Events and moves; the newest last.
        std::map<protocol::Call, CallTimes> times;
        std::optional<Crash> crash;
        std::uint64_t revision = 0; ///< Changes with the rest.
    };

    /// `echo` gets the output as it comes, on another thread.
    explicit Trace(std::function<void(std::string_view)> echo = {}) : echo_(std::move(echo)) {}

    Contents contents() const;
    /// Leaves it empty.
    Contents take();

    void add_output(std::string_view text);
    /// Of the requests, events and moves count.
    void add_request(const protocol::AnyRequest& request);
    /// Empties the meters.
    void add_times(protocol::BlackBox& black_box);
    void set_crash(std::optional<Crash> crash);
    /// The times and the crash were those of the old one.
    void note_new_build();

private:
    void add_happening(std::string line);

    std::function<void(std::string_view)> echo_;
    mutable std::mutex mutex_;
    Contents contents_;
};

} // namespace puzzlebox::core
