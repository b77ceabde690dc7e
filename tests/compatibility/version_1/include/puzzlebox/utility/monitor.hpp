#pragma once

#include <puzzlebox/utility/errors.hpp>

#include <functional>
#include <optional>
#include <string_view>
#include <utility>

namespace puzzlebox {

/// Connects slow work to whoever waits for it. Any thread may use it until the work returns.
/// A default Monitor never cancels and ignores progress.
class Monitor {
public:
    using CancelQuery = std::function<bool()>;
    using ProgressListener = std::function<void(std::optional<double>, std::string_view)>;

    Monitor() = default;
    explicit Monitor(CancelQuery is_cancelled, ProgressListener on_progress = {})
        : is_cancelled_(std::move(is_cancelled)), on_progress_(std::move(on_progress)) {}

    bool cancelled() const { return is_cancelled_ && is_cancelled_(); }

    /// Slow work calls this every few milliseconds.
    void throw_if_cancelled() const {
        if (cancelled()) {
            throw Cancelled();
        }
    }

    /// `fraction` runs from 0 to 1, and is left out when the amount of work is unknown.
    void report(std::optional<double> fraction, std::string_view activity) const {
        if (on_progress_) {
            on_progress_(fraction, activity);
        }
    }

private:
    CancelQuery is_cancelled_;
    ProgressListener on_progress_;
};

} // namespace puzzlebox
