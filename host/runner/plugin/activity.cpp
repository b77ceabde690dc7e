#include "runner/plugin/activity.hpp"

#include "platform/inside_runner.hpp"

#include <cstdlib>
#include <utility>

namespace puzzlebox::runner {

namespace {

thread_local Activity* current_activity = nullptr;
thread_local Call current_call = Call::none;
std::atomic<int> services_under_way = 0;
protocol::BlackBox* deaths = nullptr;

void enter(Call call) {
    current_call = call;
    if (current_activity != nullptr) {
        current_activity->call.store(call, std::memory_order_relaxed);
        current_activity->stirred.store(true, std::memory_order_relaxed);
    }
    if (deaths != nullptr) {
        deaths->latest_call.store(call, std::memory_order_relaxed);
    }
}

void leave_last_words() {
    if (current_activity != nullptr) {
        deaths->fatal_call = current_call;
        deaths->culprit = current_activity->request;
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

void record_deaths_in(protocol::BlackBox& black_box) {
    deaths = &black_box;
    platform::call_on_crash(leave_last_words);
    std::atexit(leave_last_words);
}

} // namespace puzzlebox::runner
