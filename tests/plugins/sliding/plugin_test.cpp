#include "support/expectations.hpp"
#include "support/loaded_game.hpp"
#include "support/reference_data.hpp"
#include "support/sandbox.hpp"

namespace puzzlebox::testing::of_sliding {
namespace {

using runner::Advice;

runner::Game sliding() {
    return load_game(bundled_plugin("sliding"), "sliding");
}

Player player_of(const std::string& position) {
    return {sliding(), {.position = position}};
}

TEST(SlidingPlugin, EightEndsWithTheBlankInTheCentreAndOtherSizesWithItLast) {
    const auto position = [](const Options& options) {
        return create_start(sliding(), options, 3).position;
    };
    EXPECT_THAT(player_of(position({})).model.describe(),
                ::testing::ContainsRegex("Goal: 1 2 3\n.* 4 _ 5\n.* 6 7 8\n"));
    // The blank last is the goal that an ID does not name.
    EXPECT_EQ(split(position({{{"size", "4x4"}}}), ":").size(), 2U);
    EXPECT_THAT(position({{{"size", "10x2"}, {"goal", "first"}}}), ::testing::EndsWith(":first"));
}

TEST(SlidingPlugin, AShortScrambleIsNeverSolvedAndNoFurtherAwayThanItsMoves) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Player player = player_of(create_start(sliding(), {{{"moves", "6"}}}, seed).position);
        EXPECT_THAT(player.model.advise(Advice::solve).size(), ::testing::AnyOf(2, 4, 6));
    }
}

TEST(SlidingPlugin, BadIdsNameTheirFault) {
    const std::vector<Pair> faults{{"3x3:1,2,3,4,5,6,8,7,0", "unsolvable"},
                                   {"3x3:1,2,3,4,5,5,7,8,0", "5"},
                                   {"3x3:1,2,3,4,5,6,7,0", "8"},
                                   {"3x3:1,2,3,4,5,6,7,0,8:top", "top"},
                                   {"1x3:1,2,0", "2x2 to 10x10"},
                                   {"3x3#12345", "descriptive ID"},
                                   {"", "WxH:TILES"}};
    for (const Pair& fault : faults) {
        EXPECT_THAT(failure_of([&] { player_of(fault.name); }), HasSubstr(fault.value));
    }
}

TEST(SlidingPlugin, AClickSlidesAWholeLineAsOneMoveAndArrowsSlideOneTile) {
    Player player = player_of("3x3:1,2,3,4,5,6,0,7,8");
    EXPECT_EQ(player.click({1.5, 1.5}), "");
    EXPECT_EQ(player.press(key::right), "");
    EXPECT_EQ(player.press(key::down), "4");
    EXPECT_EQ(player.press(key::up), "4");
    EXPECT_EQ(player.click({2.5, 2.5}), "8");
    EXPECT_EQ(player.model.status().outcome, Outcome::won);
    EXPECT_EQ(player.fact("Moves"), "4");
    EXPECT_EQ(player.model.advise(Advice::review).at(0).sentence,
              "The shortest possible is 2 moves.");
}

TEST(SlidingPlugin, FollowingHintsTakesTheShortestWay) {
    Player player = player_of("3x3:8,1,7,5,2,4,3,0,6");
    const Step first = player.model.advise(Advice::hint).at(0);
    EXPECT_THAT(first.sentence, HasSubstr("27 moves"));
    EXPECT_NE(player.picture(99, graphics::Theme::light, {first.overlay}).bytes,
              player.picture(99).bytes);
    for (int move = 0; move < 27; ++move) {
        player.model.apply(player.model.advise(Advice::hint).at(0).move);
    }
    EXPECT_EQ(player.model.advise(Advice::review).at(0).sentence, "That is the shortest possible.");
}

TEST(SlidingPlugin, ALargeBoardIsSolvedAndLabelledAsNotTheShortest) {
    Player player = player_of(create_start(sliding(), {{{"size", "7x6"}}}, 1).position);
    EXPECT_THAT(player.model.advise(Advice::hint).at(0).sentence, HasSubstr("not the shortest"));
    for (const Step& step : player.model.advise(Advice::solve)) {
        ASSERT_THAT(step.sentence, HasSubstr("not the shortest"));
        player.model.apply(step.move);
    }
    EXPECT_EQ(player.model.status().outcome, Outcome::won);
    EXPECT_THAT(player.model.advise(Advice::review).at(0).sentence, IsEmpty());
}

TEST(SlidingCommand, AnswersEachLineAndGoesOnAfterABadOne) {
    const Sandbox user;
    const Finished result = user.puzzle({"sliding", "solve", "--json"},
                                        "1 2 3 4 5 6 0 7 8\r\n\n1,2,3,3\n1,2,3,4,5,6,8,7,0\n");
    EXPECT_EQ(result.output, R"({"solvable":true,"length":2,"optimal":true,"tiles":[7,8]})"
                             "\n"
                             R"({"solvable":false,"length":null,"optimal":false,"tiles":[]})"
                             "\n");
    EXPECT_THAT(result.errors, ::testing::StartsWith("line 3: "));
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(user.puzzle({"sliding", "solve"}, "2 1 3 0").status, 1);
    const std::string file = user.file("wide.csv", R"("1";"0";"2";"3";"4";"5")");
    EXPECT_EQ(user.puzzle({"sliding", "solve", "--goal", "first", "--size", "3x2", file}).output,
              "1 move (shortest): 1\n");
}

TEST(SlidingCommand, SolvesKorfsHundred) {
    const auto instances = reference_data("sliding/korf100.txt");
    if (!instances) {
        GTEST_SKIP() << no_reference_data;
    }
    std::string boards;
    std::vector<std::string_view> lengths;
    for (const std::string_view line : words(*instances, "\n")) {
        boards.append(line.substr(0, line.rfind(' '))).append("\n");
        lengths.push_back(words(line).back());
    }
    const std::string output =
        Sandbox().puzzle({"sliding", "solve", "--goal", "first"}, boards).output;
    std::vector<std::string_view> found;
    for (const std::string_view line : words(output, "\n")) {
        found.push_back(words(line).front());
    }
    EXPECT_EQ(found.size(), 100U);
    EXPECT_EQ(found, lengths);
}

TEST(SlidingPlugin, NamesTheOptionsOfAPuzzleLikeThisOne) {
    EXPECT_EQ(player_of("4x3:1,2,3,4,5,6,7,8,9,10,0,11").model.options_like(),
              (Options{{{"size", "4x3"}, {"goal", "usual"}}}));
    EXPECT_EQ(player_of("3x3:1,2,3,4,5,6,7,0,8").model.options_like()->text("goal"), "last");
}

} // namespace
} // namespace puzzlebox::testing::of_sliding
