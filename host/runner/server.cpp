#include "runner/server.hpp"

#include "platform/inside_runner.hpp"
#include "protocol/encoding.hpp"

#include <thread>

#include <unistd.h>

namespace puzzlebox::runner {

namespace {

using protocol::Failure;

/// Lets progress through when its words change, and otherwise a few times a second.
class ProgressFilter {
public:
    bool admits(std::string_view activity) {
        const auto now = std::chrono::steady_clock::now();
        const std::scoped_lock lock(mutex_);
        if (activity == activity_ && now < next_) {
            return false;
        }
        activity_ = activity;
        next_ = now + std::chrono::milliseconds(40);
        return true;
    }

private:
    std::mutex mutex_;
    std::string activity_;
    std::chrono::steady_clock::time_point next_;
};

Failure current_failure() {
    try {
        throw;
    } catch (const Rejected& error) {
        return {Failure::Kind::rejected, error.what(), error.option()};
    } catch (const Unavailable& error) {
        return {Failure::Kind::unavailable, error.what()};
    } catch (const Unloadable& error) {
        return {Failure::Kind::unloadable, error.what()};
    } catch (const Cancelled&) {
        return {Failure::Kind::cancelled};
    } catch (const std::exception& error) {
        return {Failure::Kind::fault, error.what()};
    }
}

} // namespace

Server::Server(Service& service, OrderPipe& orders, std::size_t memory_limit,
               protocol::BlackBox& black_box)
    : service_(&service), orders_(&orders),
      watchdog_(memory_limit, black_box, [this](const protocol::Report& report) { send(report); }) {
}

void Server::run() {
    std::thread([this] { read_orders(); }).detach();
    std::thread([this] { watchdog_.watch(); }).detach();
    while (true) {
        serve(next_job());
    }
}

void Server::read_orders() {
    while (true) {
        protocol::Order order = protocol::decode_order(orders_->next());
        if (!order.request) {
            watchdog_.cancel(order.id);
            continue;
        }
        Job job{std::move(*order.request), watchdog_.add(order.id)};
        std::unique_lock lock(mutex_);
        jobs_.push_back(std::move(job));
        lock.unlock();
        arrived_.notify_one();
    }
}

Server::Job Server::next_job() {
    std::unique_lock lock(mutex_);
    arrived_.wait(lock, [this] { return !jobs_.empty(); });
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
}

void Server::serve(Job job) {
    conclude(*job.activity, [&]() -> std::optional<protocol::AnyAnswer> {
        auto served = service_->serve(std::move(job.request), line_for(job.activity));
        if (auto* const answer = std::get_if<protocol::AnyAnswer>(&served)) {
            return std::move(*answer);
        }
        std::erase_if(slow_work_, [](const std::future<void>& work) {
            return work.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        });
        slow_work_.push_back(std::async(
            std::launch::async, [this, activity = job.activity,
                                 work = std::get<SlowWork>(std::move(served))]() mutable {
                // Its clone goes before the answer does, so that a fault in that is this request's.
                conclude(*activity, [&work] { return std::exchange(work, {})(); });
            }));
        return std::nullopt;
    });
}

Line Server::line_for(const std::shared_ptr<Activity>& activity) {
    const auto is_cancelled = [activity] {
        activity->stirred.store(true, std::memory_order_relaxed);
        return activity->cancelled.load();
    };
    const auto on_progress = [this, activity, filter = std::make_shared<ProgressFilter>()](
                                 std::optional<double> fraction, std::string_view words) {
        activity->stirred = true;
        if (filter->admits(words)) {
            send({activity->request, protocol::Progress{fraction, excerpt(words, 1000)}});
        }
    };
    const auto on_step = [this, activity](const Step& step) {
        activity->stirred = true;
        send({activity->request, step});
    };
    return {Monitor(is_cancelled, on_progress), on_step};
}

void Server::conclude(Activity& activity,
                      const std::function<std::optional<protocol::AnyAnswer>()>& work) {
    const ActivityScope scope(activity);
    try {
        std::optional<protocol::AnyAnswer> answer = work();
        if (!answer) {
            return;
        }
        send({activity.request, std::move(*answer)});
    } catch (const std::exception&) {
        send({activity.request, current_failure()});
    }
    watchdog_.remove(activity.request);
}

void Server::send(const protocol::Report& report) {
    const std::string frame = protocol::encode(report);
    const std::scoped_lock lock(sending_);
    for (std::string_view rest = frame; !rest.empty();) {
        const auto count = write(protocol::descriptor::reports, rest.data(), rest.size());
        if (count < 0 && errno != EINTR) {
            platform::end_process(EXIT_FAILURE);
        }
        rest.remove_prefix(static_cast<std::size_t>(count > 0 ? count : 0));
    }
}

} // namespace puzzlebox::runner
