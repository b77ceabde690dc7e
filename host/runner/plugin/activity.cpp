#include "runner/plugin/activity.hpp"

#include "platform/inside_runner.hpp"
#include "runner/plugin/backtrace.hpp"

#include <cstdlib>
#include <utility>

namespace puzzlebox::runner {

namespace {

thread_local Activity* current_activity = nullptr;
thread_local Call current_call = Call::none;
std::atomic<int> services_under_way = 0;
protocol::BlackBox* records = nullptr;
std::string recorded_library;

void enter(Call call) {
    current_call = call;
    if (current_activity != nullptr) {
        current_activity->call.store(call, std::memory_order_relaxed);
        current_activity->stirred.store(true, std::memory_order_relaxed);
    }
    if (records != nullptr) {
        records->latest_call.store(call, std::memory_order_relaxed);
    }
}

void count_call(Call call, std::chrono::nanoseconds time) {
    const auto nanoseconds = static_cast<std::uint64_t>(time.count());
    protocol::CallMeter& meter = records->meters.at(static_cast<std::size_t>(call));
    meter.total_nanoseconds += nanoseconds;
    meter.latest_nanoseconds.store(nanoseconds, std::memory_order_relaxed);
    if (nanoseconds > meter.longest_nanoseconds) {
        meter.longest_nanoseconds = nanoseconds;
    }
    ++meter.count;
}

void leave_last_words() {
    if (current_activity != nullptr) {
        records->fatal_call = current_call;
        records->culprit = current_activity->request;
    }
}

} // namespace

ActivityScope::ActivityScope(Activity& activity) {
    platform::reserve_stack_for_crash();
    current_activity = &activity;
    activity.begun = true;
}

ActivityScope::~ActivityScope() {
    current_activity = nullptr;
}

CallScope::CallScope(Call call) : outer_(current_call) {
    enter(call);
}

CallScope::~CallScope() {
    if (records != nullptr) {
        count_call(current_call, std::chrono::steady_clock::now() - began_);
    }
    enter(outer_);
}

ServiceScope::ServiceScope() {
    ++services_under_way;
}

ServiceScope::~ServiceScope() {
    --services_under_way;
}

bool ServiceScope::any() {
    return services_under_way > 0;
}

void record_in(protocol::BlackBox& black_box, std::string library_name) {
    records = &black_box;
    recorded_library = std::move(library_name);
    platform::call_on_crash([] {
        leave_last_words();
        write_backtrace(records->backtrace, recorded_library);
    });
    std::atexit(leave_last_words);
}

} // namespace puzzlebox::runner
