#pragma once

#include <puzzlebox/utility/monitor.hpp>

#include <chrono>
#include <mutex>
#include <string>

namespace puzzlebox::platform {

/// Shows the progress of slow work on standard error: on a terminal as a bar that is wiped at the
/// end, and elsewhere as one line for each activity of unknown length.
class ProgressLine {
public:
    enum class Shown { everywhere, on_terminals };

    explicit ProgressLine(Shown shown = Shown::everywhere);
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    const Monitor& monitor() const { return monitor_; }

private:
    using Clock = std::chrono::steady_clock;

    void show(std::optional<double> fraction, std::string_view activity);
    void wipe();

    Monitor monitor_;
    std::mutex mutex_;
    bool on_terminal_;
    bool in_logs_;
    Clock::time_point next_update_;
    std::string activity_;
    std::size_t shown_length_ = 0;
    int updates_ = 0;
};

} // namespace puzzlebox::platform
