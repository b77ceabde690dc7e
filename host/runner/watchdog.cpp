#include "runner/watchdog.hpp"

#include "platform/inside_runner.hpp"

#include <uv.h>

namespace puzzlebox::runner {

namespace {

constexpr auto between_looks = std::chrono::milliseconds(20);
constexpr int looks_to_a_pulse = 5;
/// After so many it dozes, and looks only for a thread of the plugin's own that eats memory.
constexpr int looks_until_dozing = 25;
constexpr auto between_dozing_looks = std::chrono::seconds(2);

} // namespace

Watchdog::Watchdog(std::size_t memory_limit, protocol::BlackBox& black_box, Send send)
    : memory_limit_(memory_limit), black_box_(&black_box), send_(std::move(send)) {}

std::shared_ptr<Activity> Watchdog::add(protocol::RequestId request) {
    auto activity = std::make_shared<Activity>();
    activity->request = request;
    const std::scoped_lock lock(mutex_);
    if (std::exchange(idle_looks_, 0) >= looks_until_dozing) {
        roused_.notify_one();
    }
    return activities_[request] = std::move(activity);
}

void Watchdog::cancel(protocol::RequestId request) {
    const std::scoped_lock lock(mutex_);
    if (activities_.contains(request)) {
        activities_[request]->cancelled = true;
    }
}

void Watchdog::remove(protocol::RequestId request) {
    const std::scoped_lock lock(mutex_);
    activities_.erase(request);
}

void Watchdog::watch() {
    for (int look = 1;; look = look % looks_to_a_pulse + 1) {
        std::unique_lock lock(mutex_);
        roused_.wait_for(lock,
                         idle_looks_ < looks_until_dozing ? between_looks : between_dozing_looks);
        idle_looks_ = activities_.empty() ? std::min(idle_looks_ + 1, looks_until_dozing) : 0;
        check_memory();
        if (look == looks_to_a_pulse) {
            const std::vector<protocol::Report> pulses = take_pulses();
            lock.unlock();
            std::ranges::for_each(pulses, send_);
        }
    }
}

void Watchdog::check_memory() const {
    std::size_t used = 0;
    if (uv_resident_set_memory(&used) != 0 || used <= memory_limit_) {
        return;
    }
    // Of several calls, the latest is the likeliest.
    for (const auto& [request, activity] : activities_) {
        if (const Call call = activity->call; call != Call::none) {
            black_box_->fatal_call = call;
            black_box_->culprit = request;
        }
    }
    black_box_->out_of_memory = 1;
    platform::end_process(EXIT_FAILURE);
}

std::vector<protocol::Report> Watchdog::take_pulses() const {
    std::vector<protocol::Report> pulses;
    protocol::Pulse pulse{.alive = true};
    for (const auto& [request, activity] : activities_) {
        // One that waits in line fares as the one before it.
        if (activity->begun) {
            const Call call = activity->call;
            pulse = {call, activity->stirred.exchange(false) || call == Call::none ||
                               ServiceScope::any()};
        }
        pulses.push_back({request, pulse});
    }
    return pulses;
}

} // namespace puzzlebox::runner
