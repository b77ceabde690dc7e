#include "host/play/fixture.hpp"

namespace puzzlebox::testing {
namespace {

class PlayingFaulty : public ::testing::Test {
protected:
    std::unique_ptr<PlayDriver> begin(const std::string& position,
                                      const std::vector<std::string>& moves = {}) {
        return std::make_unique<PlayDriver>(
            host, faulty,
            core::GameRecord{.position = position, .moves = moves, .played = moves.size()},
            in_window);
    }

    void set(const std::string& fault) const { set_fault(host.user, fault); }

    /// Time passes only once the plugin hangs, so that no sound call seems to.
    Snapshot wait_for_stall(PlayDriver& view, const PlayDriver::Condition& condition) {
        EXPECT_TRUE(
            eventually([this] { return std::filesystem::exists(host.user / "hanging.txt"); }));
        return view.pass_until(condition, 2s);
    }

    /// The fault strikes once in a game against the computer, which then goes on to its end.
    void expect_to_survive(const std::string& fault, const std::string& call) {
        SCOPED_TRACE(fault + "-" + call);
        const auto view = begin("4v");
        set("once-" + fault + "-" + call);
        for (Snapshot now = view->pass(0s); !now.announcement || now.busy;
             now = view->pass(100ms)) {
            if (now.can_try_again) {
                view->send(intent::TryAgain{});
            } else if (!now.busy) {
                view->send(intent::Hint{});
                view->wait_for([](const Snapshot& snapshot) { return !snapshot.busy; });
                view->press(key::space);
            }
        }
        EXPECT_THAT(view->transcript(), HasSubstr("The plugin Faulty "));
        EXPECT_EQ(core::Store(host.store.file()).load(view->pass(0s).save_id).record.moves,
                  std::vector<std::string>(5, "1"));
    }

    TestHost host;
    core::Game faulty = host.game(test_plugin("faulty"), "test.faulty");
};

TEST_F(PlayingFaulty, AFaultInAnyCallOfPlayIsNamedAndTheGameGoesOnToItsEnd) {
    for (const char* const call : {"clone", "destroy", "apply", "status", "handle", "state",
                                   "extent", "draw", "animation", "hint", "choose", "review"}) {
        expect_to_survive("crash", call);
        expect_to_survive("throw", call);
    }
}

TEST_F(PlayingFaulty, AMoveThatCrashesIsNotRecorded) {
    const auto view = begin("0", {"1", "1"});
    set("crash-apply3");
    const Snapshot after = view->press(key::space);
    EXPECT_EQ(after.message, "The plugin Faulty crashed (Aborted) while playing a move (apply). "
                             "The game goes on from the last good move.");
    EXPECT_EQ(view->record().moves.size(), 2U);
    EXPECT_EQ(view->send(intent::Undo{}).status.progress, "1");
}

TEST_F(PlayingFaulty, AGameWhoseReplayCrashesOpensBeforeThatMoveAndKeepsTheRest) {
    set("crash-apply3");
    const auto view = begin("0", {"1", "1", "1", "1"});
    const Snapshot opened = view->wait_for(saying("That was move 3"));
    EXPECT_EQ(opened.status.progress, "2");
    EXPECT_EQ(view->send(intent::Redo{}).status.progress, "2");
    set("");
    view->send(intent::Redo{});
    EXPECT_EQ(view->send(intent::Redo{}).status.progress, "4");
}

TEST_F(PlayingFaulty, APositionThatFailsAgainIsShownAsFailedWithUndoAndSaveAndNoLoop) {
    for (const std::string call : {"draw", "status"}) {
        set("crash-" + call + "3");
        const auto view = begin("0", {"1", "1", "1"});
        EXPECT_THAT(view->pass(0s).failure, HasSubstr("crashed (Aborted) while"));
        EXPECT_EQ(view->pass(9s).runner_process, std::nullopt);
        EXPECT_EQ(view->record().played, 3U);
        const Snapshot undone = view->send(intent::Undo{});
        EXPECT_EQ(undone.failure, "");
        EXPECT_THAT(undone.input.sentence, HasSubstr("Count 2"));
        EXPECT_NE(view->send(intent::Redo{}).failure, "");
        set("");
        EXPECT_THAT(view->send(intent::TryAgain{}).input.sentence, HasSubstr("Count 3"));
    }
}

TEST_F(PlayingFaulty, AMoveThatHangsOffersWaitAndStopAndHoldsUpNoSaving) {
    const auto view = begin("0", {"1"});
    set("hang-apply2");
    view->play().send(intent::Move{"1"});
    wait_for_stall(*view,
                   saying("The plugin Faulty is not responding while playing a move (apply)."));
    EXPECT_EQ(view->record().played, 1U);
    EXPECT_EQ(view->flush(), "");
    view->play().send(intent::KeepWaiting{});
    view->wait_for([](const Snapshot& snapshot) { return snapshot.stall.empty(); });
    wait_for_stall(*view, saying("not responding"));
    EXPECT_THAT(view->send(intent::Stop{}).message, HasSubstr("did not finish in time"));
    set("");
    EXPECT_EQ(view->move("1").status.progress, "2");
}

TEST_F(PlayingFaulty, AHintThatHangsCanBeStoppedAndAHungPlayCanBeClosed) {
    auto view = begin("0");
    set("hang-hint");
    const auto first_runner = view->send(intent::Hint{}).runner_process;
    ASSERT_TRUE(eventually([this] { return std::filesystem::remove(host.user / "hanging.txt"); }));
    view->send(intent::Stop{});
    const Snapshot replaced = view->wait_for([&](const Snapshot& snapshot) {
        return snapshot.runner_process && snapshot.runner_process != first_runner;
    });
    EXPECT_EQ(replaced.notice, "");
    EXPECT_EQ(view->move("1").status.progress, "1");
    set("hang-apply");
    view->play().send(intent::Move{"1"});
    ASSERT_TRUE(eventually([this] { return std::filesystem::exists(host.user / "hanging.txt"); }));
    view.reset();
    EXPECT_EQ(core::Store(host.store.file()).load(replaced.save_id).record.played, 1U);
}

TEST_F(PlayingFaulty, AKilledRunnerCostsNothingButANoticeNotEvenTheCursor) {
    const auto view = begin("0");
    view->press(key::space);
    view->press(key::right);
    view->press(key::right);
    const Snapshot before = view->pass(1s);
    const std::string pixels = view->board_pixels();
    kill_process(before.runner_process.value());
    view->wait_for(saying("The plugin Faulty was ended from outside"));
    const Snapshot after = view->pass(0s);
    EXPECT_EQ(after.input.sentence, "Count 1, cursor 2, interrupted 0");
    EXPECT_EQ(view->board_pixels(), pixels);
    view->pass(5s);
    EXPECT_EQ(view->press(key::space).notice, "");
}

TEST_F(PlayingFaulty, EveryMoveButAGesturesOwnInterruptsTheInputHandler) {
    const auto view = begin("0v");
    EXPECT_THAT(view->press(key::space).input.sentence, HasSubstr("interrupted 0"));
    view->pass_until(at("2"));
    EXPECT_THAT(view->pass(0s).input.sentence, HasSubstr("interrupted 1"));
    EXPECT_THAT(view->send(intent::Undo{}).input.sentence, HasSubstr("interrupted 2"));
    view->send(intent::StepSolve{});
    view->wait_for([](const Snapshot& snapshot) { return snapshot.heading == "Solving"; });
    EXPECT_THAT(view->send(intent::StepSolve{}).input.sentence,
                HasSubstr("Count 1, cursor 0, interrupted 3"));
}

TEST_F(PlayingFaulty, AFailedAnalysisLeavesSolveRunning) {
    for (const char* const fault : {"throw-analyse", "crash-analyse"}) {
        set(fault);
        const auto view = begin("0");
        view->send(intent::ToggleSolve{});
        view->send(intent::Analyse{true});
        const Snapshot failed =
            view->wait_for([](const Snapshot& snapshot) { return !snapshot.analysing; });
        EXPECT_EQ(failed.solving, core::Solving::running);
        EXPECT_THAT(view->transcript(), HasSubstr("while analysing"));
        view->pass_until(at("9"), 500ms);
    }
}

TEST_F(PlayingFaulty, StepsWithoutEndAreCutOff) {
    const auto view = begin("0");
    set("flood");
    view->send(intent::StepSolve{});
    EXPECT_EQ(view->wait_for(saying("gave steps without end")).solving, core::Solving::no);
}

} // namespace

} // namespace puzzlebox::testing
