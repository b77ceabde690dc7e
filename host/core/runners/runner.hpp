#pragma once

#include "core/rights/handed.hpp"
#include "core/rights/permit.hpp"
#include "core/runners/child_process.hpp"
#include "core/runners/loss.hpp"
#include "core/runners/witness.hpp"
#include "core/system/folders.hpp"
#include "core/system/time.hpp"
#include "protocol/encoding.hpp"

#include <condition_variable>
#include <mutex>

namespace puzzlebox::core {

struct RunnerSettings {
    std::filesystem::path program;
    Folders folders;
    /// For a quick call. Loading and slow work may be silent twice as long, and making a model four
    /// times.
    Milliseconds patience{5000};
    std::size_t memory_limit = 0;

    /// Those of the running program and its user. Throws Rejected for a bad environment variable.
    static RunnerSettings standard();
};

/// An answer has not come yet.
struct Delay {
    Time::duration waited{}; ///< A pause of the host's own adds next to nothing.
    /// Unless it is empty, the plugin has been silent for too long: a sentence that says where.
    std::string complaint;
};

/// How to wait for an answer. All of these are called on the waiting thread.
struct Waiting {
    Monitor monitor;
    StepSink on_step;
    /// Asked many times a second. If it says no, the runner is ended. Without it, that happens at
    /// the first complaint.
    std::function<bool(const Delay&)> goes_on;
    TimeSource now = real_time;

    /// For work beside a Cancel button: a complaint is shown as progress, and ends nothing.
    static Waiting until_cancelled(const Monitor& monitor);
};

/// One process of puzzlebox-runner, with one library. Any thread may use it, and several at once.
class Runner {
    struct Mail;
    struct Mailbox;

public:
    struct Launch {
        std::filesystem::path library;
        Permit permit;
        Handed handed; ///< For a command, the runner also gets the host's standard streams.
        std::shared_ptr<Trace> trace = std::make_shared<Trace>();
    };

    /// A request that has been sent. It can be waited for once.
    using Ticket = std::shared_ptr<Mailbox>;

    /// Throws Unavailable if the program cannot be started.
    Runner(const RunnerSettings& settings, const Launch& launch);

    /// What messages call the plugin from now on.
    void set_name(std::string name);
    /// It is called, on another thread, when the process has ended. It must not use the runner.
    void set_end_listener(std::function<void()> listener);

    Ticket start(protocol::AnyRequest request);

    /// Throws Rejected, Unavailable or Cancelled as the plugin says, PluginFault if it misbehaves,
    /// and RunnerLost if that was the end of it.
    template <typename Answer>
    Answer wait(const Ticket& ticket, const Waiting& waiting = {}) {
        protocol::AnyAnswer answer = wait_for_any(ticket, waiting);
        if (!std::holds_alternative<Answer>(answer)) {
            refuse(ticket);
        }
        return std::get<Answer>(std::move(answer));
    }

    template <typename Asked>
    typename Asked::Answer call(Asked asked, const Waiting& waiting = {}) {
        return wait<typename Asked::Answer>(start(std::move(asked)), waiting);
    }

    protocol::AnyAnswer wait_for_any(const Ticket& ticket, const Waiting& waiting);

    /// Its answer makes no sense: ends it, and throws RunnerLost.
    [[noreturn]] void refuse(const Ticket& ticket);
    void dismiss();

    std::optional<Loss> loss() const;
    /// It is alive, and no request is under way.
    bool is_idle() const;
    int process_id() const { return process_.id(); }

    /// For one thread.
    protocol::SharedMemory& memory() { return memory_; }

private:
    Runner(const RunnerSettings& settings, const Launch& launch, protocol::Charter charter);
    /// Waits a moment for something to come.
    Mail empty_mailbox(Mailbox& mailbox);
    /// Throws if the request has ended without an answer.
    void pass_on(const Mail& mail, protocol::RequestId request, const Waiting& waiting) const;
    [[noreturn]] void fail(const protocol::Failure& failure) const;
    Milliseconds patience_for(protocol::Call call) const;
    std::string name() const;

    void receive(std::string_view bytes);
    void sort_in(protocol::Report report, std::size_t size);
    void on_end(const platform::Exit& exit);
    void end(Loss loss);

    Milliseconds patience_;
    std::size_t memory_limit_;
    protocol::SharedMemory memory_;
    protocol::Frames frames_;
    Witness witness_;

    mutable std::mutex mutex_;
    std::condition_variable delivered_;
    std::string name_;
    std::function<void()> end_listener_;
    protocol::RequestId last_id_ = 0;
    std::map<protocol::RequestId, Ticket> unanswered_;
    std::optional<Loss> loss_;

    ChildProcess process_; ///< Last, since its thread uses the rest.
};

} // namespace puzzlebox::core
