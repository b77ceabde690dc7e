#pragma once

#include "runner/plugin/activity.hpp"

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>

namespace puzzlebox::runner {

/// Knows the requests that are under way. It tells the host whether each still stirs, and ends the
/// process once that takes too much memory.
class Watchdog {
public:
    using Send = std::function<void(const protocol::Report&)>;

    Watchdog(std::size_t memory_limit, protocol::BlackBox& black_box, Send send);

    std::shared_ptr<Activity> add(protocol::RequestId request);
    void cancel(protocol::RequestId request);
    void remove(protocol::RequestId request);

    /// For a thread of its own.
    [[noreturn]] void watch();

private:
    void check_memory() const;
    std::vector<protocol::Report> take_pulses() const;

    std::size_t memory_limit_;
    protocol::BlackBox* black_box_;
    Send send_;
    std::mutex mutex_;
    std::condition_variable roused_;
    std::map<protocol::RequestId, std::shared_ptr<Activity>> activities_;
    int idle_looks_ = 0;
};

} // namespace puzzlebox::runner
