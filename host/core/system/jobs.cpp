#include "core/system/jobs.hpp"

#include <atomic>
#include <mutex>
#include <utility>

namespace puzzlebox::core {

struct JobState : std::enable_shared_from_this<JobState> {
    JobListener listener;
    std::function<void(Callback)> post;
    std::atomic<bool> cancelled = false;
    bool all_arrived = false; ///< Owner's thread only.

    std::mutex mutex;
    std::vector<Callback> callbacks;
    std::optional<Progress> progress; ///< Only the latest matters.

    /// Posts once for all that piles up meanwhile, so that a chatty job cannot flood the owner.
    template <typename Change>
    void leave_mail(Change change) {
        const std::scoped_lock lock(mutex);
        const bool was_empty = callbacks.empty() && !progress;
        change();
        if (was_empty && !cancelled) {
            post([self = shared_from_this()] { self->read_mail(); });
        }
    }

    void read_mail() {
        std::unique_lock lock(mutex);
        const auto latest = std::exchange(progress, std::nullopt);
        const auto arrived = std::exchange(callbacks, {});
        lock.unlock();
        if (latest && listener.on_progress && !cancelled) {
            listener.on_progress(*latest);
        }
        for (const Callback& callback : arrived) {
            if (!cancelled) {
                callback();
            }
        }
    }

    void deliver(Callback callback) {
        leave_mail([&] { callbacks.push_back(std::move(callback)); });
    }

    Callback failing_with(JobFailure failure) {
        return [this, failure = std::move(failure)] {
            if (listener.on_failure) {
                listener.on_failure(failure);
            }
        };
    }

    void run(const std::function<Callback(const Worker&)>& work) {
        const auto report = [this](std::optional<double> fraction, std::string_view activity) {
            leave_mail([&] { progress = Progress{fraction, std::string(activity)}; });
        };
        const Worker worker{Monitor([this] { return cancelled.load(); }, report),
                            [this](Callback callback) { deliver(std::move(callback)); }};
        Callback ending;
        try {
            ending = work(worker);
        } catch (const Rejected& error) {
            ending = failing_with({error.what(), error.option(), std::current_exception()});
        } catch (const std::exception& error) {
            ending = failing_with({error.what(), {}, std::current_exception()});
        }
        deliver([this, ending = std::move(ending)] {
            all_arrived = true;
            if (ending) {
                ending();
            }
        });
    }
};

Job& Job::operator=(Job&& other) noexcept {
    cancel();
    state_ = std::move(other.state_);
    return *this;
}

void Job::cancel() noexcept {
    if (state_) {
        state_->cancelled = true;
    }
    state_.reset();
}

bool Job::active() const {
    return state_ && !state_->all_arrived;
}

JobRunner::~JobRunner() {
    const std::scoped_lock lock(mutex_);
    ending_ = true;
    for (const auto& job : unfinished_) {
        job->cancelled = true;
    }
    queued_.notify_all();
}

Job JobRunner::start(Work work, JobListener listener) {
    return Job(enqueue(std::move(work), std::move(listener)));
}

void JobRunner::start_and_forget(Callback work) {
    const auto without_outcome = [work = std::move(work)](const Worker& /*worker*/) {
        work();
        return Callback();
    };
    enqueue(without_outcome, {})->cancelled = true;
}

std::shared_ptr<JobState> JobRunner::enqueue(Work work, JobListener listener) {
    auto state = std::make_shared<JobState>();
    state->listener = std::move(listener);
    state->post = post_;
    const std::scoped_lock lock(mutex_);
    queue_.emplace_back(state, std::move(work));
    unfinished_.push_back(state);
    if (threads_.size() < std::min(unfinished_.size(), most_threads_)) {
        threads_.emplace_back([this] { work_off(); });
    }
    queued_.notify_one();
    return state;
}

void JobRunner::work_off() {
    std::unique_lock lock(mutex_);
    while (true) {
        queued_.wait(lock, [this] { return ending_ || !queue_.empty(); });
        if (queue_.empty()) {
            return;
        }
        auto [state, work] = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();
        state->run(std::exchange(work, {}));
        lock.lock();
        std::erase(unfinished_, state);
    }
}

} // namespace puzzlebox::core
