// When a plugin counts as silent, by clocks that the tests move.

#include "host/play/fixture.hpp"

namespace puzzlebox::testing {
namespace {

class Patience : public ::testing::Test {
protected:
    core::RunnerSettings with_patience(core::Milliseconds patience) const {
        core::RunnerSettings settings = host.runners.settings();
        settings.patience = patience;
        return settings;
    }

    /// An hour passes with each report, so only the reports keep the work from seeming silent.
    core::Waiting hourly(const Monitor& monitor) const {
        return {.monitor = monitor,
                .now = [this] { return core::Time(std::chrono::hours(reports)); }};
    }

    TestHost host;
    int reports = 0;
};

TEST_F(Patience, SlowWorkThatReportsIsNotDeadAndCanBeCancelled) {
    const auto count = [this](std::optional<double> /*fraction*/, std::string_view activity) {
        reports += activity == "Dawdling" ? 1 : 0;
        // So that some reports arrive while the one before them is being handed on.
        if (reports % 2 == 1) {
            std::this_thread::sleep_for(70ms);
        }
    };
    core::Runners runners(with_patience(1ms));
    const auto runner = runners.borrow(path_from_utf8(test_plugin("race")), "Race");
    EXPECT_THROW(runner->call(protocol::request::Create{"test.race", {{{"motto", "slow"}}}},
                              hourly(Monitor([this] { return reports > 8; }, count))),
                 Cancelled);
    EXPECT_GT(reports, 8);
}

TEST_F(Patience, AReplayThatTakesLongIsNotTakenForAHang) {
    const auto count = [this](std::optional<double> /*fraction*/, std::string_view /*activity*/) {
        ++reports;
    };
    core::Runners runners(with_patience(1ms));
    const core::GameRecord record{
        .position = "1000000", .moves = std::vector<std::string>(20'000, "2"), .played = 12'345};
    core::Session session(runners, host.game(test_plugin("race"), "test.race"), record,
                          hourly(Monitor({}, count)));
    EXPECT_GT(reports, 0);
    EXPECT_EQ(session.status().progress, "24690");
    EXPECT_EQ(session.take_notice(), "");
}

TEST_F(Patience, TheHostsOwnPauseIsNotHeldAgainstThePlugin) {
    core::Runners runners(with_patience(1s));
    const auto runner = runners.borrow(path_from_utf8(test_plugin("faulty")), "Faulty");
    runner->call(protocol::request::Begin{"test.faulty", {"0"}}, hourly({}));
    set_fault(host.user, "hang-apply");
    const auto ticket = runner->start(protocol::request::Advance{0, {"1"}});
    ASSERT_TRUE(eventually([this] { return std::filesystem::exists(host.user / "hanging.txt"); }));

    // Each reading of this clock comes an hour after the last, as if the host had been suspended.
    core::Time time;
    std::vector<core::Delay> delays;
    const core::Waiting waiting{.goes_on =
                                    [&](const core::Delay& delay) {
                                        delays.push_back(delay);
                                        return delay.complaint.empty();
                                    },
                                .now = [&] { return time += 1h; }};
    EXPECT_THAT(failure_of<core::RunnerLost>([&] { runner->wait_for_any(ticket, waiting); }),
                HasSubstr("did not finish in time"));
    ASSERT_GT(delays.size(), 1U);
    for (std::size_t look = 1; look < delays.size(); ++look) {
        EXPECT_LT(delays[look].waited - delays[look - 1].waited, 1s);
    }
}

} // namespace

} // namespace puzzlebox::testing
