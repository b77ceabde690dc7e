#include "platform/progress_line.hpp"

#include "platform/platform.hpp"

#include <puzzlebox/utility/text.hpp>

#include <fmt/format.h>

namespace puzzlebox::platform {

namespace {

constexpr int bar_width = 20;
constexpr auto update_interval = std::chrono::milliseconds(100);

std::string bar(std::optional<double> fraction, int updates) {
    if (!fraction) {
        return std::string(1, R"(|/-\)"[updates % 4]);
    }
    const std::string filled(static_cast<std::size_t>(*fraction * bar_width), '#');
    return fmt::format("[{:<{}}] {:3.0f}%", filled, bar_width, *fraction * 100);
}

} // namespace

ProgressLine::ProgressLine(Shown shown)
    : monitor_({}, [this](std::optional<double> fraction,
                          std::string_view activity) { show(fraction, activity); }),
      on_terminal_(is_terminal(stderr)), in_logs_(shown == Shown::everywhere) {}

ProgressLine::~ProgressLine() {
    wipe();
}

void ProgressLine::show(std::optional<double> fraction, std::string_view activity) {
    const std::scoped_lock lock(mutex_);
    if (!on_terminal_) {
        // Work of unknown length is waiting for something, which is worth a line in a log.
        if (in_logs_ && !fraction && activity != activity_ && Clock::now() >= next_update_) {
            fmt::print(stderr, "{}...\n", activity);
            activity_ = activity;
            next_update_ = Clock::now() + update_interval;
        }
        return;
    }
    if (fraction == 1.0) {
        wipe();
    } else if (Clock::now() >= next_update_) {
        const std::string line = bar(fraction, updates_++) + " " + excerpt(activity, 50);
        fmt::print(stderr, "\r{:<{}}\r", line, shown_length_);
        shown_length_ = line.size();
        next_update_ = Clock::now() + update_interval;
    }
}

void ProgressLine::wipe() {
    if (shown_length_ > 0) {
        fmt::print(stderr, "\r{:{}}\r", "", shown_length_);
        shown_length_ = 0;
    }
}

} // namespace puzzlebox::platform
