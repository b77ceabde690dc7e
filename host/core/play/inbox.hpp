#pragma once

#include "core/play/intents.hpp"
#include "core/system/jobs.hpp"

namespace puzzlebox::core {

/// What waits for Play's thread: a view's intents, and its own jobs' callbacks. Any thread.
class Inbox {
public:
    struct Letter {
        std::uint64_t number = 0; ///< Of an intent.
        std::variant<Intent, Callback> contents;
    };

    /// Returns its number. It replaces the one before if that no longer matters.
    std::uint64_t put(Intent intent);
    void post(Callback callback);

    /// Waits for a letter, for the time to pass, or for the inbox to close.
    std::optional<Letter> take(std::optional<Time::duration> longest_wait);

    /// Takes these out of turn.
    std::vector<Letter> take_intents(const std::function<bool(const Intent&)>& is_wanted);

    bool holds(const std::function<bool(const Intent&)>& is_wanted) const;
    bool empty() const;
    void close();
    bool closed() const;

private:
    void add(std::unique_lock<std::mutex> lock, Letter letter);

    mutable std::mutex mutex_;
    std::condition_variable arrived_;
    std::deque<Letter> letters_;
    std::uint64_t last_number_ = 0;
    bool closed_ = false;
};

} // namespace puzzlebox::core
