// Playing: input, hints, the course and reviews.

#include "plugins/mosaic/helpers.hpp"
#include "support/expectations.hpp"

#include <set>

namespace puzzlebox::testing::of_mosaic {
namespace {

TEST(MosaicPlugin, ADragIsOneMoveThatSparesOtherMarksAndFillingAloneWins) {
    Player player = player_of(bar);
    player.send({.kind = EventKind::control_used, .control = "smart", .on = false});
    EXPECT_EQ(player.click(at(2, 1), Button::secondary), "cross 2,1");
    EXPECT_EQ(player.drag({at(1, 1), at(3, 1)}), "fill 1,1 3,1");
    EXPECT_EQ(player.click(at(3, 1)), "clear 3,1");
    EXPECT_EQ(player.click(at(3, 1)), "fill 3,1");
    EXPECT_EQ(player.click(at(2, 1)), "fill 2,1");
    EXPECT_EQ(player.model.status().outcome, Outcome::won);
}

TEST(MosaicPlugin, TheKeyboardFillsCrossesAndPaints) {
    Player player = player_of(bar);
    EXPECT_EQ(player.press(U'x'), "cross 1,1");
    EXPECT_EQ(player.press(key::backspace), "clear 1,1");
    player.send({.kind = EventKind::key_down, .key = key::space});
    player.press(key::down);
    player.press(key::down);
    EXPECT_EQ(player.send({.kind = EventKind::key_up, .key = key::space}), "fill 1,1 2,1 3,1");
}

/// Each clue from the left decides the next column.
const std::string chain = "6x3:g9633g";

TEST(MosaicSmartFill, AClickCompletesADecidedClueAndPaintsAnyOtherCell) {
    Player player = player_of(bar);
    EXPECT_EQ(player.click(at(1, 3)), "cross 1,2 1,3 2,2 2,3");
    EXPECT_EQ(player.click(at(1, 1)), "fill 1,1 2,1");
    EXPECT_EQ(player.click(at(1, 1)), "clear 1,1");
    EXPECT_EQ(player_of(bar).click(at(2, 1)), "fill 2,1");
    EXPECT_EQ(player_of(bar).click(at(1, 3), Button::secondary), "cross 1,3");
}

TEST(MosaicSmartFill, ASweepIsOneMoveByPointerOrKeyAndShowsBeforeItIsLetGo) {
    const std::string move = "fill 1,1 1,2 1,3 2,1 2,2 2,3 3,1 3,2 3,3; "
                             "cross 1,4 2,4 3,4 1,5 2,5 3,5";
    EXPECT_EQ(player_of(chain).drag({at(2, 2), at(2, 4)}), move);

    Player player = player_of(chain);
    player.press(key::down);
    player.send({.kind = EventKind::key_down, .key = U's'});
    for (int step = 0; step < 3; ++step) {
        player.press(key::right);
    }
    const auto under_way = player.picture(90).bytes;
    EXPECT_EQ(player.send({.kind = EventKind::key_up, .key = U's'}), move);
    EXPECT_EQ(player.picture(90).bytes, under_way);
}

TEST(MosaicSmartFill, ShiftSweepsEvenIfClicksDoNotAndAnUndecidedClueMakesNoMove) {
    Player player = player_of(chain);
    player.send({.kind = EventKind::control_used, .control = "smart", .on = false});
    const auto shift_click = [&](Point point) {
        player.send({.kind = EventKind::pointer_down,
                     .position = point,
                     .button = Button::primary,
                     .shift_held = true});
        return player.send({.kind = EventKind::pointer_up, .button = Button::primary});
    };
    EXPECT_EQ(shift_click(at(2, 3)), "");
    EXPECT_EQ(player.click(at(2, 2)), "fill 2,2");
    EXPECT_EQ(shift_click(at(2, 2)), "fill 1,1 1,2 1,3 2,1 2,3 3,1 3,2 3,3");
}

/// Four nines in a row.
const std::string nines = "12x3:m9b9b9b9m";

std::vector<Step> hint_at_cursor(const Player& player) {
    std::vector<Step> stages;
    player.model.advise(
        Advice::hint, [&](const Step& step) { stages.push_back(step); }, {},
        player.input.state(player.model).focus);
    return stages;
}

TEST(MosaicHint, ComesInThreeStagesAtThePlaceThatTheJumpLeadsTo) {
    Player player = player_of(nines);
    player.press(U'n');
    const std::vector<Step> stages = hint_at_cursor(player);
    ASSERT_EQ(stages.size(), 3U);
    EXPECT_EQ(stages[0].sentence, "Look at the 9 at row 2, column 11.");
    EXPECT_EQ(stages[0].overlay, "clue 2,11");
    EXPECT_EQ(stages[0].move + stages[1].move, "");
    EXPECT_THAT(stages[2].move, StartsWith("fill 1,10 1,11 1,12"));
    player.send({.kind = EventKind::control_used, .control = "next"});
    EXPECT_EQ(hint_at_cursor(player).front().overlay, "clue 2,2");
}

TEST(MosaicHint, StartsWhereThePlayerWorkedAndNotWhereThePointerLeftTheBoard) {
    Player player = player_of(nines);
    player.click(at(1, 5));
    player.send({.kind = EventKind::pointer_move, .position = at(2, 12)});
    player.send({.kind = EventKind::pointer_leave});
    EXPECT_EQ(hint_at_cursor(player).front().overlay, "clue 2,5");
    const Player resumed(game(), {.position = nines, .moves = {"fill 1,1", "fill 1,8"}});
    EXPECT_EQ(hint_at_cursor(resumed).front().overlay, "clue 2,8");
}

TEST(MosaicCourse, EachStageTeachesWhatTheHintFindsThere) {
    const Collection course = game().collections().front();
    ASSERT_EQ(course.id, "course");
    for (const CollectionEntry& lesson : course.entries) {
        SCOPED_TRACE(lesson.title);
        Player player = player_of(lesson.position);
        std::set<std::string> stages;
        int guided_steps = 0;
        while (player.model.status().outcome == Outcome::playing) {
            stages.insert(player.model.status().detail);
            const std::vector<Step> hint = player.model.advise(Advice::hint);
            // An overlay takes the place of the lesson's signs, and this one draws nothing.
            const auto shown = player.picture(90).bytes;
            if (shown != player.picture(90, graphics::Theme::light, {"nothing 1,1"}).bytes) {
                ++guided_steps;
                EXPECT_TRUE(shown ==
                            player.picture(90, graphics::Theme::light, {hint[1].overlay}).bytes)
                    << player.model.status().headline << ": " << hint[1].overlay;
            }
            player.model.apply(hint.back().move);
        }
        EXPECT_GE(guided_steps, 1);
        EXPECT_EQ(std::ssize(stages), guided_steps + 1);
        EXPECT_NE(player.model.status().detail, "");
    }
}

TEST(MosaicCourse, AWrongMarkIsNamedUntilItIsTakenBack) {
    Player player = player_of(game().collections().front().entries.front().position);
    const Status start = player.model.status();
    player.model.apply("fill 1,6");
    EXPECT_THAT(player.model.status().detail, HasSubstr("row 1, column 6 should not be filled"));
    player.model.apply("clear 1,6");
    EXPECT_EQ(player.model.status(), start);
}

TEST(MosaicPlugin, LiveErrorsCanBeTurnedOffAndCheckStillFindsThem) {
    Player player = player_of(bar);
    player.model.apply("fill 1,3");
    const auto with_errors = player.picture(90).bytes;
    player.send({.kind = EventKind::control_used, .control = "errors", .on = false});
    EXPECT_NE(player.picture(90).bytes, with_errors);
    EXPECT_EQ(act(player, "check").overlay, "fault 1,3");
    EXPECT_EQ(player.model.advise(Advice::hint).back().move, "clear 1,3");
}

TEST(MosaicPlugin, ABadMoveChangesNothing) {
    Player player = player_of(bar);
    for (const char* const move :
         {"fill 4,1", "fill 1,1; paint 1,2", "fill", "fill 1", "fill 0,0", ""}) {
        EXPECT_THROW(player.model.apply(move), Rejected) << move;
    }
    EXPECT_EQ(player.fact("Done"), "0%");
}

TEST(MosaicPlugin, APuzzleWithoutCluesIsFaultyAndNoWin) {
    const Status status = player_of("3x3:i").model.status();
    EXPECT_EQ(status.outcome, Outcome::playing);
    EXPECT_THAT(status.detail, HasSubstr("row 1, column 1"));
    EXPECT_THROW(player_of("3x3:i").model.advise(Advice::solve), Unavailable);
}

TEST(MosaicPlugin, EveryLevelAndScaleIsSolvedByItsStepsAndRevealsATitle) {
    std::set<std::string> titles;
    for (const auto& [level, label] :
         {Pair{"basic", "Basic"}, Pair{"advanced", "Advanced"}, Pair{"expert", "Expert"}}) {
        for (const char* const scale : {"small", "medium", "large"}) {
            const Options options{{{"difficulty", level}, {"scale", scale}}};
            Player player = player_of(create_start(game(), options, 4).position);
            EXPECT_EQ(player.fact("Level"), label);
            const std::vector<Step> steps = player.model.advise(Advice::solve);
            EXPECT_EQ(player.model.advise(Advice::hint).back().move, steps.at(0).move);
            EXPECT_NE(player.picture(99, graphics::Theme::light, {steps[0].overlay}).bytes,
                      player.picture(99).bytes);
            for (const Step& step : steps) {
                player.model.apply(step.move);
            }
            EXPECT_THAT(player.model.status().headline, StartsWith("Solved: "));
            titles.insert(player.model.status().headline);
        }
    }
    EXPECT_EQ(titles.size(), 9U);
}

TEST(MosaicReview, TheScoreIsMinusTheWrongCellsAndTheBetterMoveMendsThem) {
    Player player = player_of(bar);
    const std::string slip = "fill 1,1-1,2; cross 2,1";
    const Evaluation before = player.model.evaluate(slip);
    EXPECT_EQ(before.value, 0);
    EXPECT_TRUE(before.exact);
    EXPECT_EQ(before.best.move, "fill 1,1 2,1; cross 1,2");
    EXPECT_THAT(before.best.sentence, HasSubstr("row 1, column 2 should have been left empty"));
    player.model.apply(slip);
    EXPECT_EQ(player.model.evaluate("").value, -2);
    player.model.apply("clear 1,2");
    EXPECT_EQ(player.model.evaluate("").summary, "1 wrong cell");
    player.model.apply("fill 2,1 3,1");
    EXPECT_EQ(player.model.evaluate(""), (Evaluation{Outcome::won, 0, true, "Solved"}));
}

TEST(MosaicReview, AFaultyPuzzleClaimsOnlyWhatIsProven) {
    // Any one cell may be filled.
    Player ambiguous = player_of("3x3:d1d");
    ambiguous.model.apply("cross 3,3");
    EXPECT_EQ(ambiguous.model.evaluate(""), (Evaluation{Outcome::won, 0, true, "No wrong cell"}));
    ambiguous.model.apply("fill 1,1 1,2");
    EXPECT_FALSE(ambiguous.model.evaluate("").exact);

    const Evaluation unsolvable = player_of("3x3:0c9d").model.evaluate("fill 1,1");
    EXPECT_FALSE(unsolvable.exact);
    EXPECT_EQ(unsolvable.prospect, Outcome::playing);
}

} // namespace
} // namespace puzzlebox::testing::of_mosaic
