// Keeps track of which call of the plugin each thread is in, for which request.
#pragma once

#include "protocol/shared_memory.hpp"

#include <atomic>
#include <chrono>

namespace puzzlebox::runner {

using protocol::Call;

/// The work on one request, as other threads see it.
struct Activity {
    protocol::RequestId request = 0;
    std::atomic<Call> call = Call::none;
    std::atomic<bool> stirred = false;
    std::atomic<bool> cancelled = false;
    std::atomic<bool> begun = false;
};

/// While it lives, this thread works for the activity.
class ActivityScope {
public:
    explicit ActivityScope(Activity& activity);
    ~ActivityScope();
    ActivityScope(const ActivityScope&) = delete;
    ActivityScope& operator=(const ActivityScope&) = delete;
};

/// While it lives, this thread is in that call.
class CallScope {
public:
    explicit CallScope(Call call);
    ~CallScope();
    CallScope(const CallScope&) = delete;
    CallScope& operator=(const CallScope&) = delete;

private:
    Call outer_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

/// While one lives, the plugin is waiting for the runner, and so does not count as silent.
class ServiceScope {
public:
    ServiceScope();
    ~ServiceScope();
    ServiceScope(const ServiceScope&) = delete;
    ServiceScope& operator=(const ServiceScope&) = delete;

    static bool any();
};

/// From now on, calls are timed there, and a thread that crashes or exits leaves its request, its
/// call and its way from the library of that file name.
void record_in(protocol::BlackBox& black_box, std::string library_name);

} // namespace puzzlebox::runner
