#pragma once

#include "runner/order_pipe.hpp"
#include "runner/service.hpp"
#include "runner/watchdog.hpp"

#include <deque>
#include <future>

namespace puzzlebox::runner {

/// The runner's end of the channel. One thread reads orders, so that a cancellation or the host's
/// end is noticed whatever the plugin does; the main thread serves them.
class Server {
public:
    Server(Service& service, OrderPipe& orders, std::size_t memory_limit,
           protocol::BlackBox& black_box);

    /// The process ends with its host.
    [[noreturn]] void run();

private:
    struct Job {
        protocol::AnyRequest request;
        std::shared_ptr<Activity> activity;
    };

    [[noreturn]] void read_orders();
    Job next_job();
    void serve(Job job);
    Line line_for(const std::shared_ptr<Activity>& activity);
    /// Sends what `work` returns or throws, unless it returns nothing.
    void conclude(Activity& activity,
                  const std::function<std::optional<protocol::AnyAnswer>()>& work);
    void send(const protocol::Report& report);

    Service* service_;
    OrderPipe* orders_;
    Watchdog watchdog_;
    std::mutex sending_;
    std::mutex mutex_;
    std::condition_variable arrived_;
    std::deque<Job> jobs_;
    /// Kept to be joined: with MinGW, detaching a thread just as it ends can damage the heap.
    std::vector<std::future<void>> slow_work_;
};

} // namespace puzzlebox::runner
