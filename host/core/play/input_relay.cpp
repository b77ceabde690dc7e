#include "core/play/input_relay.hpp"

#include "core/play/intents.hpp"

namespace puzzlebox::core {

namespace {

constexpr std::size_t most_events_kept = 20'000;

} // namespace

Response InputRelay::handle(const Event& event) {
    Response response = replica_->persist([&](Runner& runner) {
        bring_up_to_date(runner);
        return runner.call(protocol::request::Handle{event}, replica_->waiting());
    });
    if (response.handled) {
        remember(event);
    }
    return response;
}

void InputRelay::bring_up_to_date(Runner& runner) {
    if (generation_ == replica_->generation()) {
        return;
    }
    try {
        const InputState rehearsed = runner.call(
            protocol::request::Rehearse{{events_.begin(), events_.end()}}, replica_->waiting());
        // The event that set a toggle may be older than those that are kept.
        for (const Control& control : state_.controls) {
            const bool is_settled = std::ranges::count(events_, control.id, &Event::control) > 0;
            if (control.toggle && !is_settled &&
                std::ranges::count(rehearsed.controls, control) == 0) {
                runner.call(
                    protocol::request::Handle{
                        {.kind = EventKind::control_used, .control = control.id, .on = control.on}},
                    replica_->waiting());
            }
        }
    } catch (const RunnerLost& lost) {
        if (lost.attempts_worth() == 1) {
            forget_events();
        }
        throw;
    } catch (const PluginFault&) {
        forget_events();
        throw;
    }
    generation_ = replica_->generation();
}

void InputRelay::remember(const Event& event) {
    if (is_hover(event) && !events_.empty() && is_hover(events_.back())) {
        events_.pop_back();
    }
    events_.push_back(event);
    if (events_.size() > most_events_kept) {
        events_.pop_front();
    }
}

} // namespace puzzlebox::core
