// Slow work on worker threads, with everything that it reports arriving on the owner's thread.
#pragma once

#include "protocol/messages.hpp"

#include <condition_variable>
#include <deque>
#include <functional>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace puzzlebox::core {

using Callback = std::function<void()>;

using protocol::Progress;

struct JobFailure {
    std::string reason;
    std::string option; ///< The option to ask for again, if one was rejected.
    std::exception_ptr cause;
};

struct JobListener {
    std::function<void(const Progress&)> on_progress;
    std::function<void(const JobFailure&)> on_failure;
};

/// What the work is given.
struct Worker {
    Monitor monitor;
    /// Has a callback run on the owner's thread, in order, unless the job is cancelled first.
    std::function<void(Callback)> deliver;
};

struct JobState;

/// Dropping a job cancels it without waiting. From then on, none of its callbacks runs.
class Job {
public:
    Job() = default;
    explicit Job(std::shared_ptr<JobState> state) : state_(std::move(state)) {}
    ~Job() { cancel(); }
    Job(Job&&) noexcept = default;
    Job& operator=(Job&& other) noexcept;

    void cancel() noexcept;

    /// True until it is cancelled or all that it reports has arrived.
    bool active() const;

private:
    std::shared_ptr<JobState> state_;
};

class JobRunner {
public:
    using Work = std::function<Callback(const Worker&)>;

    /// `post` is called from worker threads, and must have its argument run on the owner's thread.
    /// Beyond `most_threads`, jobs wait their turn.
    explicit JobRunner(std::function<void(Callback)> post,
                       std::size_t most_threads = std::numeric_limits<std::size_t>::max())
        : post_(std::move(post)), most_threads_(most_threads) {}

    /// Cancels all work and waits for it.
    ~JobRunner();
    JobRunner(const JobRunner&) = delete;
    JobRunner& operator=(const JobRunner&) = delete;

    /// `work` runs on another thread, even if it is cancelled before, and returns what to run on
    /// the owner's when it is done.
    [[nodiscard]] Job start(Work work, JobListener listener);

    /// For work whose outcome nobody waits for. Any thread.
    void start_and_forget(Callback work);

private:
    std::shared_ptr<JobState> enqueue(Work work, JobListener listener);
    void work_off();

    std::function<void(Callback)> post_;
    std::size_t most_threads_;
    std::mutex mutex_;
    std::condition_variable queued_;
    std::deque<std::pair<std::shared_ptr<JobState>, Work>> queue_;
    std::vector<std::shared_ptr<JobState>> unfinished_;
    bool ending_ = false;
    std::vector<std::jthread> threads_;
};

} // namespace puzzlebox::core
