#include "core/runners/runners.hpp"

#include <puzzlebox/utility/files.hpp>

#include <fmt/format.h>

namespace puzzlebox::core {

namespace {

constexpr std::size_t most_spares = 4;
constexpr std::chrono::seconds spare_life{20};

} // namespace

std::string fingerprint_of(const std::filesystem::path& file) {
    std::error_code ignored;
    return fmt::format("{}/{}/{}", PUZZLEBOX_VERSION, std::filesystem::file_size(file, ignored),
                       std::filesystem::last_write_time(file, ignored).time_since_epoch().count());
}

Runners::Lease::~Lease() {
    if (runner_) {
        runner_->set_end_listener({});
        if (runner_->is_idle()) {
            owner_->take_back({std::move(key_), std::move(runner_), real_time() + spare_life});
        } else {
            runner_->dismiss();
        }
    }
}

Runners::Runners(RunnerSettings settings)
    : settings_(std::move(settings)), janitor_([this] { retire_spares(); }) {}

Runners::~Runners() {
    const std::scoped_lock lock(mutex_);
    is_ending_ = true;
    changed_.notify_one();
}

Runners::Lease Runners::borrow(const std::filesystem::path& library, std::string name) {
    std::string key = to_utf8(library) + "\n" + fingerprint_of(library);
    std::shared_ptr<Runner> runner;
    {
        const std::scoped_lock lock(mutex_);
        const auto spare = std::ranges::find_if(spares_, [&key](const Spare& kept) {
            return kept.key == key && kept.runner->is_idle();
        });
        if (spare != spares_.end()) {
            runner = std::move(spare->runner);
            spares_.erase(spare);
        }
    }
    if (!runner) {
        runner = std::make_shared<Runner>(settings_, library);
    }
    runner->set_name(std::move(name));
    return {*this, std::move(key), std::move(runner)};
}

void Runners::retire_all() {
    const std::scoped_lock lock(mutex_);
    spares_.clear();
}

void Runners::take_back(Spare spare) {
    const std::scoped_lock lock(mutex_);
    spares_.push_back(std::move(spare));
    changed_.notify_one();
}

void Runners::retire_spares() {
    std::unique_lock lock(mutex_);
    while (!is_ending_) {
        if (spares_.empty()) {
            changed_.wait(lock);
        } else if (const Time due = spares_.front().kept_until;
                   spares_.size() <= most_spares && real_time() < due) {
            changed_.wait_until(lock, due);
        } else {
            std::shared_ptr<Runner> retired = std::move(spares_.front().runner);
            spares_.erase(spares_.begin());
            lock.unlock();
            retired.reset();
            lock.lock();
        }
    }
}

} // namespace puzzlebox::core
