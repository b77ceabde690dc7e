#include "support/expectations.hpp"
#include "support/loaded_game.hpp"
#include "support/reference_data.hpp"
#include "support/sandbox.hpp"

#include <set>

namespace puzzlebox::testing::of_mosaic {
namespace {

using runner::Advice;
using ::testing::AllOf;
using ::testing::StartsWith;

/// Its one solution fills the left column.
const std::string bar = "3x3:220330220";

runner::Game game(std::string_view id = "mosaic") {
    return load_game(bundled_plugin("mosaic"), id);
}

Player player_of(const std::string& position) {
    return {game(), {.position = position}};
}

Point at(int row, int column) {
    return {column - 0.36, row - 0.36};
}

Step act(Player& player, const std::string& task, const Options& options = {}) {
    Step step = std::get<Step>(player.model.act({.task = task, .options = options, .seed = 1}));
    if (!step.move.empty()) {
        player.model.apply(step.move);
    }
    return step;
}

TEST(MosaicPlugin, ADragIsOneMoveThatSparesOtherMarksAndFillingAloneWins) {
    Player player = player_of(bar);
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

TEST(MosaicPlugin, LiveErrorsCanBeTurnedOffAndCheckStillFindsThem) {
    Player player = player_of(bar);
    player.model.apply("fill 1,3");
    const auto with_errors = player.picture(90).bytes;
    player.send({.kind = EventKind::control_used, .control = "errors", .on = false});
    EXPECT_NE(player.picture(90).bytes, with_errors);
    EXPECT_EQ(act(player, "check").overlay, "fault 1,3");
    EXPECT_EQ(player.model.advise(Advice::hint).at(0).move, "clear 1,3");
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
            EXPECT_EQ(player.model.advise(Advice::hint).at(0), steps.at(0));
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

TEST(MosaicPlugin, AnExportWithMarksOpensAgainWithThem) {
    Player player = player_of(bar);
    player.model.apply("fill 1,1; cross 1,2-3,3");
    const Options layers{{{"clues", "yes"}, {"marks", "yes"}, {"picture", "yes"}}};
    for (const char* const format : {"csv", "tsv"}) {
        const auto opened = game().open("", player.model.export_file({format, layers}), 1);
        EXPECT_EQ(Player(game(), opened.value()).model.describe(), player.model.describe());
    }
    for (const char* const format : {"txt", "id"}) {
        EXPECT_EQ(game().open("", player.model.export_file({format}), 1).value().position, bar);
    }
}

Player editor_of(const std::string& size) {
    const auto start = player_of(bar).model.act({.task = "make", .options = {{{"size", size}}}});
    return {game(std::get<Start>(start).game), std::get<Start>(start)};
}

std::string id_of(const Player& editor) {
    return editor.model.export_file({.task = "id"});
}

TEST(MosaicEditor, CluesFollowThePictureAndCanBeTypedAndRemoved) {
    Player editor = editor_of("3x3");
    editor.send({.kind = EventKind::control_used, .control = "clues", .on = true});
    editor.send({.kind = EventKind::control_used, .control = "fill"});
    editor.press(U'p');
    EXPECT_EQ(editor.drag({at(1, 1), at(3, 1)}), "draw 1,1 2,1 3,1");
    EXPECT_EQ(id_of(editor), "mosaic:" + bar + "\n");
    editor.press(U'4');
    editor.click(at(1, 2), Button::secondary);
    EXPECT_EQ(id_of(editor), "mosaic:3x3:2a0330420\n");
    EXPECT_THAT(act(editor, "verify").overlay, StartsWith("fault "));
    EXPECT_THAT(act(editor, "play").overlay, StartsWith("fault "));
    editor.send({.kind = EventKind::control_used, .control = "clear"});
    EXPECT_EQ(id_of(editor), "mosaic:3x3:i\n");
}

TEST(MosaicEditor, AnImportedPictureBecomesAPuzzleThatRevealsIt) {
    const Sandbox user;
    Player editor = editor_of("3x3");
    Options import{{{"image", user.file("q.png", test_data("pictures/quarters.png"))},
                    {"size", "6x4"},
                    {"threshold", "50"}}};
    const auto picture = [&editor] {
        return editor.model.export_file({"csv", {{{"picture", "yes"}}}});
    };
    act(editor, "import", import);
    EXPECT_EQ(std::ranges::count(picture(), '*'), 6);
    import.values["invert"] = "yes";
    act(editor, "import", import);
    EXPECT_EQ(std::ranges::count(picture(), '*'), 18);

    act(editor, "title", {{{"title", "Köln: a corner"}}});
    act(editor, "generate", {{{"method", "checkerboard"}}});
    EXPECT_EQ(editor.fact("Clues"), "12");
    EXPECT_THAT(act(editor, "generate", {{{"method", "level"}, {"difficulty", "basic"}}}).sentence,
                HasSubstr("one solution"));
    const auto start = std::get<Start>(editor.model.act({.task = "play"}));
    Player player(game(start.game), start);
    player.model.apply("fill 1,1-2,6 3,4-4,6");
    EXPECT_EQ(player.model.status().headline, "Solved: Köln: a corner");
}

TEST(MosaicCommand, SolveAnswersEachSourceAndNamesTheCellAtFault) {
    const Sandbox user;
    const Finished result =
        user.puzzle({"mosaic", "solve", "--json", "mosaic:" + bar, "-"}, "3x3:i\n");
    const auto lines = words(result.output, "\n");
    EXPECT_THAT(std::string(lines.at(0)),
                AllOf(StartsWith(R"({"verdict":"unique","width":3,"height":3,"difficulty":"basic",)"
                                 R"("solution":["#..","#..","#.."],"report":{"seconds":)"),
                      HasSubstr(R"("recursions":0,"backtracks":0)")));
    EXPECT_THAT(std::string(lines.at(1)),
                AllOf(HasSubstr("no-clue"), HasSubstr(R"("cell":{"row":1,"column":1})")));
    EXPECT_EQ(result.status, 1);

    const Finished bad =
        user.puzzle({"mosaic", "solve", user.file("ten.csv", "1,1,1\n1,10,1\n1,1,1\n"), bar});
    EXPECT_THAT(lower_case(bad.errors), HasSubstr("row 2, column 2"));
    EXPECT_THAT(bad.output, HasSubstr("#.."));
    EXPECT_EQ(bad.status, 2);
}

TEST(MosaicCommand, GenerateRepeatsWithItsSeedAndReachesTheLevel) {
    const Sandbox user;
    const std::vector<std::string> command{"mosaic",       "generate", "--size", "12x9",
                                           "--difficulty", "advanced", "--seed", "3",
                                           "--count",      "4"};
    const std::string ids = user.puzzle(command).output;
    EXPECT_EQ(user.puzzle(command).output, ids);
    const std::string answers = user.puzzle({"mosaic", "solve", "--json", "-"}, ids).output;
    EXPECT_THAT(
        words(answers, "\n"),
        AllOf(::testing::SizeIs(4),
              ::testing::Each(HasSubstr(R"("width":12,"height":9,"difficulty":"advanced")"))));
}

TEST(MosaicCommand, ConvertPicksTheFormatByTheEndingAndTakesSavedGames) {
    const Sandbox user;
    const std::string saved = user.path("game.puzzlebox");
    user.puzzle({"play", "mosaic:" + bar}, "save " + saved + "\n");
    for (const char* const name : {"a.CSV", "a.tsv", "a.txt", "a.id"}) {
        ASSERT_EQ(user.puzzle({"mosaic", "convert", saved, "-o", user.path(name)}).status, 0);
        EXPECT_EQ(user.puzzle({"mosaic", "convert", user.path(name), "-o", "-"}).output,
                  "mosaic:" + bar + "\n");
    }
    user.puzzle({"mosaic", "convert", bar, "-o", user.path("a.xlsx")});
    EXPECT_THAT(read_file(user / "a.xlsx", mebibyte),
                AllOf(StartsWith("PK"), HasSubstr("sheet1.xml")));
    EXPECT_EQ(user.puzzle({"mosaic", "convert", bar, "-o", user.path("a.doc")}).status, 2);
}

TEST(MosaicCommand, TathamsPuzzlesAreAllUnique) {
    const auto ids = reference_data("mosaic/tatham_25x25.txt");
    if (!ids) {
        GTEST_SKIP() << no_reference_data;
    }
    const Finished result = Sandbox().puzzle({"mosaic", "solve", "--json", "-"}, *ids);
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(words(result.output, "\n").size(), words(*ids).size());
}

TEST(MosaicPlugin, NamesTheOptionsOfAPuzzleLikeThisOne) {
    EXPECT_EQ(player_of("3x3:2322a2000").model.options_like(),
              (Options{{{"source", "random"}, {"size", "3x3"}, {"difficulty", "basic"}}}));
}

} // namespace
} // namespace puzzlebox::testing::of_mosaic
