#pragma once

#include "support/expectations.hpp"
#include "support/play_driver.hpp"

namespace puzzlebox::testing {

namespace intent = core::intent;
using core::Snapshot;
using namespace std::chrono_literals;

inline constexpr auto in_window = PlayDriver::Medium::pictures;

inline PlayDriver::Condition at(const std::string& progress) {
    return [progress](const Snapshot& snapshot) { return snapshot.status.progress == progress; };
}

inline PlayDriver::Condition saying(const std::string& words) {
    return [words](const Snapshot& snapshot) {
        return (snapshot.message + snapshot.notice + snapshot.failure + snapshot.stall +
                snapshot.storage_trouble)
                   .find(words) != std::string::npos;
    };
}

/// With the game "race", in which players add 1 or 2 until they reach the start position's number.
class Racing : public ::testing::Test {
protected:
    std::unique_ptr<PlayDriver> begin(const std::string& position,
                                      PlayDriver::Medium medium = PlayDriver::Medium::text) {
        return std::make_unique<PlayDriver>(
            host, race, core::GameRecord{.position = position, .options = {{{"target", "10"}}}},
            medium);
    }

    core::StoredGame stored(core::SaveId id) const {
        return core::Store(host.store.file()).load(id);
    }

    std::unique_ptr<PlayDriver> resume(core::SaveId id) {
        const core::StoredGame game = stored(id);
        return std::make_unique<PlayDriver>(host, race, game.record, PlayDriver::Medium::text,
                                            game.slot);
    }

    TestHost host;
    core::Game race = host.game(test_plugin("race"), "test.race");
};

} // namespace puzzlebox::testing
