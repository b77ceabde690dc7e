#include "cancelling.hpp"
#include "engine/board_text.hpp"
#include "engine/move_text.hpp"
#include "engine/player.hpp"
#include "engine/solver.hpp"
#include "match.hpp"
#include "naive.hpp"
#include "scored_lines.hpp"

#include <gmock/gmock.h>

#include <set>

namespace connect4::testing {
namespace {

using ::testing::ElementsAre;

std::set<int> columns_over_seeds(const Board& board, Level level, int seeds = 20) {
    std::set<int> columns;
    for (int seed = 0; seed < seeds; ++seed) {
        columns.insert(choose_move(board, level, seed).column);
    }
    return columns;
}

std::string game_against_itself(Level level, std::uint64_t seed) {
    std::vector<int> columns;
    for (Board board; !board.is_over(); board = board.drop(columns.back())) {
        columns.push_back(choose_move(board, level, seed).column);
    }
    return print_moves(columns, standard_size);
}

void expect_seven_in_ten(MatchResult result) {
    EXPECT_GT(result.wins, 0);
    EXPECT_GE(10 * result.wins, 7 * (result.wins + result.losses));
}

TEST(Levels, AllBlockAnImmediateLossAndPreferAnImmediateWin) {
    for (const GridSize size : {standard_size, {8, 8}, {64, 64}}) {
        for (const Level level : all_levels) {
            for (const auto* moves : {"1,2,1,2,1", "1,2,1,2,1,2"}) {
                EXPECT_THAT(columns_over_seeds(board_after(moves, size), level), ElementsAre(0));
            }
        }
    }
}

TEST(Levels, AllRefuseAFinishedGame) {
    for (const Level level : all_levels) {
        EXPECT_THROW(choose_move(board_after("1212121"), level, 0), puzzlebox::Rejected);
    }
}

TEST(Levels, HaveNames) {
    for (const Level level : all_levels) {
        EXPECT_EQ(parse_level(name_of(level)), level);
    }
    EXPECT_EQ(parse_level("Hard"), Level::hard);
    EXPECT_THROW(parse_level("expert"), puzzlebox::Rejected);
}

TEST(Levels, OnlyEasyOverlooksAFork) {
    // Unless black plays beside them, red's two stones become three with both ends open.
    const Board board = board_after("445");
    const auto stops_the_fork = ::testing::Each(::testing::AnyOf(1, 2, 5, 6));
    EXPECT_THAT(columns_over_seeds(board, Level::easy), ::testing::Not(stops_the_fork));
    for (const Level level : {Level::medium, Level::hard, Level::perfect}) {
        EXPECT_THAT(columns_over_seeds(board, level), stops_the_fork);
    }
}

TEST(Levels, BelowPerfectRepeatAGameForASeedAndVaryWithIt) {
    for (const Level level : {Level::easy, Level::medium, Level::hard}) {
        std::set<std::string> games;
        for (int seed = 0; seed < 4; ++seed) {
            games.insert(game_against_itself(level, seed));
        }
        EXPECT_GE(games.size(), 3U) << name_of(level);
        EXPECT_TRUE(games.contains(game_against_itself(level, 0))) << name_of(level);
    }
}

TEST(Levels, MediumBeatsEasy) {
    expect_seven_in_ten(play_match(Level::medium, Level::easy, 100));
    expect_seven_in_ten(play_match(Level::medium, Level::easy, 10, {64, 64}));
}

// For the slower levels, the benchmark plays the matches of 100.
TEST(Levels, SweepHardBeatsMedium) {
    expect_seven_in_ten(play_match(Level::hard, Level::medium, 20));
}

TEST(Levels, SweepPerfectBeatsHard) {
    expect_seven_in_ten(play_match(Level::perfect, Level::hard, 20));
}

TEST(Perfect, KeepsTheOutcomeOfPublishedPositions) {
    Solver solver;
    for (const auto& [set, count] : {std::pair{"pons_L2_R2", 100}, {"pons_L1_R2", 15}}) {
        const auto lines = scored_lines(set, count);
        if (lines.empty()) {
            GTEST_SKIP() << puzzlebox::testing::no_reference_data;
        }
        for (const auto& [moves, score] : lines) {
            const Board board = board_after(moves);
            const Choice choice = choose_move(board, Level::perfect, moves.size());
            const Proof reply = solver.prove(board.drop(choice.column), outcome_only);
            EXPECT_TRUE(choice.is_proved) << moves;
            EXPECT_GE(-reply.range.highest, score >= 0 ? std::min(score, 1) : any_score.lowest)
                << moves;
        }
    }
}

TEST(Perfect, WinsQuickestAndLosesSlowestInEndgames) {
    puzzlebox::Random random(1);
    for (int round = 0; round < 10; ++round) {
        for (const GridSize size : varied_sizes()) {
            const NaiveBoard naive = random_endgame(size, random.between(1, 12), random);
            const Board board = naive.to_board();
            const Choice choice = choose_move(board, Level::perfect, random.next());
            NaiveMinimax minimax(naive);
            EXPECT_TRUE(choice.is_proved) << print_board(board);
            EXPECT_EQ(minimax.score_of(choice.column), minimax.score()) << print_board(board);
        }
    }
}

TEST(Perfect, VariesAmongEqualMoves) {
    EXPECT_THAT(columns_over_seeds(board_after("4455"), Level::perfect), ElementsAre(2, 5));
    EXPECT_THAT(columns_over_seeds(board_after("4455111144"), Level::perfect), ElementsAre(2, 5));
}

TEST(Perfect, AdmitsToGuessingOnLargeBoards) {
    for (const GridSize size : {GridSize{10, 10}, {64, 64}}) {
        EXPECT_FALSE(choose_move(Board(size), Level::perfect, 0).is_proved) << size.text();
    }
}

TEST(Perfect, CanBeCancelledOutsideTheBook) {
    EXPECT_THROW(choose_move(board_after("1177117"), Level::perfect, 0, cancelling_after(10)),
                 puzzlebox::Cancelled);
}

} // namespace
} // namespace connect4::testing
