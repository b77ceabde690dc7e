#pragma once

#include "core/play/replica.hpp"

#include <deque>

namespace puzzlebox::core {

/// Passes events to the game's input handler. The cursor, the selection and the tools are no part
/// of the record, so it keeps the events that made them, and gives those to a new runner.
class InputRelay {
public:
    explicit InputRelay(Replica& replica) : replica_(&replica) {}

    Response handle(const Event& event);

    /// Call before anything that needs the handler as it was.
    void bring_up_to_date(Runner& runner);

    /// As it was last seen.
    const InputState& state() const { return state_; }
    void note_state(InputState state) { state_ = std::move(state); }

    /// In case they are what the plugin fails on.
    void forget_events() { events_.clear(); }

private:
    void remember(const Event& event);

    Replica* replica_;
    std::uint64_t generation_ = 0;
    std::deque<Event> events_;
    InputState state_;
};

} // namespace puzzlebox::core
