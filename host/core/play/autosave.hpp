#pragma once

#include "core/play/session.hpp"
#include "core/storage/shared_store.hpp"

namespace puzzlebox::core {

/// Which records the win that has just happened has broken.
struct NewRecords {
    bool best_time = false;
    bool fewest_moves = false;
};

/// Keeps a session in the store. What cannot be written stays with the session and is tried again.
class Autosave {
public:
    /// Without a slot, it becomes a new game in the store.
    Autosave(SharedStore& store, Session& session, SaveSlot slot, TimeSource now);

    /// Stores what has changed. It waits a moment for a lock, unless that has just been in vain.
    void save_changes();
    /// Stores the clock too.
    void save_all() { save_all(usual_patience()); }
    void save_all(Milliseconds patience);

    /// When to call save_all, if the last time failed.
    std::optional<Time> next_attempt() const { return next_attempt_; }

    /// Why the game is not saved, or nothing. A brief lock is not worth mentioning.
    std::string trouble() const;
    /// Why leaving now would lose something, or nothing.
    std::string risk() const;

    SaveId save_id() const { return slot_.id; }
    /// Of the game's kind; all zero until the store has been read.
    Statistics statistics() const { return statistics_.value_or(Statistics{}); }
    NewRecords new_records() const;

private:
    Milliseconds usual_patience() const;
    void write(Store& store);

    SharedStore* store_;
    Session* session_;
    SaveSlot slot_;
    TimeSource now_;
    std::optional<Statistics> statistics_;
    NewRecords new_records_;
    std::uint64_t records_serial_ = 0; ///< The position that broke them.
    std::optional<StoreError> error_;
    Time failing_since_;
    std::optional<Time> next_attempt_;
};

/// Stores a new game that is not played now, for good. Throws Unavailable.
SaveId store_for_later(SharedStore& store, Session& session);

} // namespace puzzlebox::core
