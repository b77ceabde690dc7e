#include "core/play/tasks.hpp"
#include "host/play/fixture.hpp"

#include <puzzlebox/utility/random.hpp>

#include <numeric>

namespace puzzlebox::testing {
namespace {

using Playing = Racing;

TEST_F(Playing, RandomMovesUndosAndRedosAgreeWithAPlainListAndWithTheStore) {
    const auto view = begin("1000000");
    Random random(7);
    std::vector<int> moves(1100, 1);
    for (const int move : moves) {
        view->play().send(intent::Move{std::to_string(move)});
    }
    std::size_t played = moves.size();
    for (int round = 0; round < 600; ++round) {
        const int choice = random.below(10);
        core::Intent next = intent::Undo{};
        if (choice < 3) {
            moves.resize(played++);
            next = intent::Move{std::to_string(moves.emplace_back(random.between(1, 2)))};
        } else if (choice < 8 || played == moves.size()) {
            --played;
        } else {
            ++played;
            next = intent::Redo{};
        }
        const Snapshot snapshot = view->send(next);
        ASSERT_EQ(snapshot.description,
                  std::to_string(std::accumulate(moves.begin(), moves.begin() + played, 0)));
        if (round % 100 == 0) {
            ASSERT_EQ(stored(snapshot.save_id).record, view->record());
        }
    }
}

TEST_F(Playing, ARefusedOrFaultyMoveChangesNothing) {
    const auto view = begin("9");
    view->move("1");
    EXPECT_EQ(view->move("3").message, "Add 1 or 2.");
    const Snapshot after = view->move("throw");
    EXPECT_THAT(after.message, HasSubstr("Race failed while playing a move"));
    EXPECT_EQ(after.description, "1");
    EXPECT_THAT(stored(after.save_id).record.moves, ElementsAre("1"));
}

TEST_F(Playing, TheClockRunsOnlyWhileShownAndUnfinished) {
    const auto view = begin("2");
    view->pass(3s);
    const core::SaveId id = view->send(intent::SetShown{false}).save_id;
    view->pass(100s);
    EXPECT_EQ(stored(id).record.elapsed, 3s);
    view->send(intent::SetShown{true});
    view->pass(2s);
    view->move("2");
    const Snapshot end = view->pass(100s);
    EXPECT_EQ(end.elapsed, 5s);
    EXPECT_EQ(std::ranges::find(end.facts, "time", &core::Fact::key)->value, "0:05");
}

TEST_F(Playing, SolveGoesOnAfterEachReplyOfTheComputer) {
    const auto view = begin("7:1");
    EXPECT_EQ(view->send(intent::ToggleSolve{}).status.outcome, Outcome::won);
    EXPECT_THAT(view->record().moves, ElementsAre("1", "2", "1", "2", "1"));
}

TEST_F(Playing, UndoAndRedoPassOverTheComputersMoves) {
    const auto view = begin("20:0");
    EXPECT_FALSE(view->pass(0s).can_undo);
    EXPECT_EQ(view->move("1").description, "5");
    const Snapshot undone = view->send(intent::Undo{});
    EXPECT_EQ(undone.description, "2");
    EXPECT_FALSE(resume(undone.save_id)->pass(0s).can_undo);
    EXPECT_EQ(view->send(intent::Redo{}).description, "5");
}

TEST_F(Playing, AHintOrAStepForAPositionThatHasPassedIsDropped) {
    const auto view = begin("9");
    const std::uint64_t first = view->pass(0s).position_serial;
    view->play().send(intent::Hint{});
    EXPECT_THAT(view->move("2").message, Not(HasSubstr("Add 1 to 0")));
    EXPECT_EQ(view->send(intent::Hint{}).message, "Add 1 to 2");
    const int hints = view->record().hints;
    view->send(intent::Hint{});
    EXPECT_EQ(view->record().hints, hints);
    EXPECT_EQ(view->send(intent::TakeStep{"Leap", {.move = "2"}, first}).description, "2");
}

TEST_F(Playing, SolveKeepsThePaceThatIsSetAndPausesAndSteps) {
    host.preferences.set_solve_speed(1);
    const auto view = begin("3", in_window);
    view->send(intent::ToggleSolve{});
    view->wait_for(saying("From 0"));
    view->pass(0s);
    EXPECT_EQ(view->pass(1999ms).status.progress, "0");
    view->pass(1ms);
    view->wait_for(saying("From 1"));
    view->send(intent::ToggleSolve{});
    EXPECT_EQ(view->pass(9s).status.progress, "1");
    EXPECT_EQ(view->send(intent::StepSolve{}).status.progress, "2");
    view->send(intent::ToggleSolve{});
    const Snapshot end = view->pass_until(at("3"));
    EXPECT_EQ(end.solving, core::Solving::no);
    EXPECT_THAT(end.announcement->remarks, HasSubstr("sets no record"));
}

TEST_F(Playing, TheComputerRepliesUnlessStoppedOrHiddenAndAnalysisFollows) {
    const auto view = begin("20:1", in_window);
    view->move("1");
    EXPECT_TRUE(view->send(intent::Stop{}).can_try_again);
    view->send(intent::Analyse{true});
    view->send(intent::SetShown{false});
    view->send(intent::TryAgain{});
    view->wait_for([](const Snapshot& snapshot) { return !snapshot.waiting_for; });
    EXPECT_EQ(view->pass(9s).status.progress, "1");
    view->send(intent::SetShown{true});
    EXPECT_EQ(view->pass_until(saying("At 3")).heading, "Analysis");
}

TEST_F(Playing, TheRunnerPaintsThePaneAndKeysThatTheGameDeclinesComeBack) {
    const auto view = begin("4", in_window);
    const std::string bare = view->board_pixels();
    view->press(key::space);
    EXPECT_NE(view->board_pixels(), bare);
    view->send(intent::Undo{});
    EXPECT_EQ(view->board_pixels(), bare);
    view->play().send(intent::Input{{.kind = EventKind::key_down, .key = key::tab}});
    EXPECT_EQ(
        view->wait_for([](const Snapshot& snapshot) { return !snapshot.news.declined.empty(); })
            .news.declined.front()
            .key,
        key::tab);
}

TEST_F(Playing, ARememberedToggleIsRestoredInTheNextGame) {
    begin("9", in_window)
        ->send(intent::Input{{.kind = EventKind::control_used, .control = "double", .on = true}});
    EXPECT_EQ(begin("9", in_window)->press(key::space).status.progress, "2");
}

TEST_F(Playing, RestartingAGameThatHasEndedOffersAFreshAttempt) {
    const auto view = begin("2");
    view->move("2");
    const Snapshot snapshot = view->send(intent::Restart{});
    EXPECT_TRUE(snapshot.announcement);
    EXPECT_EQ(snapshot.news.fresh_attempt.value().position, "2");
    EXPECT_THAT(snapshot.news.fresh_attempt->moves, IsEmpty());
}

TEST_F(Playing, ActionsAndExportsWorkOnACopyOfThePosition) {
    const auto view = begin("9");
    view->move("2");
    const core::Position position = view->play().position().get();
    view->move("1");
    const core::ActionOutcome rest =
        core::run_action(host.runners, {}, position, {.task = "rest"}, {});
    EXPECT_EQ(std::get<core::NewGame>(rest).record.position, "7");
    EXPECT_EQ(
        core::ask_about(host.runners, position, protocol::request::Export{{.task = "race"}}, {}),
        "race to 9");
}

TEST_F(Playing, ARecordThatCannotBeReplayedSaysWhy) {
    const auto failure = [this](const core::GameRecord& record) {
        return failure_of([&] { const core::Session session(host.runners, race, record); });
    };
    EXPECT_THAT(failure({.position = "9", .moves = {"1", "7"}}), HasSubstr("Move 2 of this game"));
    EXPECT_THAT(failure({.rules_version = 3, .position = "9"}), HasSubstr("newer Race"));
}

TEST(Wording, WritesSizesWithATimesSign) {
    EXPECT_EQ(core::with_times_signs("x 4x4, 10x6 max 3x"), "x 4×4, 10×6 max 3x");
}

} // namespace

} // namespace puzzlebox::testing
