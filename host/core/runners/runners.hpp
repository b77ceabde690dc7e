#pragma once

#include "core/plugins/game.hpp"
#include "core/runners/runner.hpp"

#include <thread>

namespace puzzlebox::core {

/// Changes whenever the file or the host does.
std::string fingerprint_of(const std::filesystem::path& file);

/// Lends out runners. Each borrower has one to itself, so that a fault hits nobody else. One that
/// comes back in good order is kept for a while, to spare the next borrower its start. Any thread.
class Runners {
public:
    class Lease {
    public:
        ~Lease();
        Lease(Lease&&) noexcept = default;
        Lease& operator=(Lease&&) = delete;

        Runner* operator->() const { return runner_.get(); }
        Runner& operator*() const { return *runner_; }

        /// For a thread that waits for an answer, perhaps for longer than the lease lasts.
        const std::shared_ptr<Runner>& shared() const { return runner_; }

    private:
        friend class Runners;
        Lease(Runners& owner, std::string key, std::shared_ptr<Runner> runner)
            : owner_(&owner), key_(std::move(key)), runner_(std::move(runner)) {}

        Runners* owner_;
        std::string key_;
        std::shared_ptr<Runner> runner_;
    };

    explicit Runners(RunnerSettings settings);
    ~Runners();

    const RunnerSettings& settings() const { return settings_; }

    /// `name` is what messages call the plugin. Throws Unavailable.
    Lease borrow(const std::filesystem::path& library, std::string name);
    Lease borrow(const Game& game) { return borrow(game.file(), game.info().name); }

    /// Ends those that are kept.
    void retire_all();

private:
    struct Spare {
        std::string key;
        std::shared_ptr<Runner> runner;
        Time kept_until;
    };

    void take_back(Spare spare);
    void retire_spares();

    RunnerSettings settings_;
    std::mutex mutex_;
    // Waiting with a stop token would be shorter, but with MinGW that can hang for ever.
    std::condition_variable changed_;
    bool is_ending_ = false;
    std::vector<Spare> spares_; ///< The oldest first.
    std::jthread janitor_;
};

} // namespace puzzlebox::core
