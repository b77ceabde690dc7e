#include "cancelling.hpp"
#include "engine/board_text.hpp"
#include "engine/move_text.hpp"
#include "engine/search.hpp"
#include "engine/solver.hpp"
#include "naive.hpp"
#include "scored_lines.hpp"

#include <gtest/gtest.h>

#include <future>

namespace connect4::testing {
namespace {

using puzzlebox::testing::no_reference_data;

void expect_scores(Solver& solver, const std::string& set, std::size_t count,
                   GridSize size = standard_size) {
    const auto lines = scored_lines(set, count);
    if (lines.empty()) {
        GTEST_SKIP() << no_reference_data;
    }
    for (const auto& [moves, score] : lines) {
        EXPECT_EQ(solver.solve(board_after(moves, size)), score) << set << ": " << moves;
    }
}

int sign(int score) {
    return std::clamp(score, -1, 1);
}

TEST(Solver, MatchesSamplesOfPonsSets) {
    Solver solver;
    expect_scores(solver, "pons_L3_R1", 1000);
    expect_scores(solver, "pons_L2_R1", 1000);
    expect_scores(solver, "pons_L1_R1", 1000);
    expect_scores(solver, "pons_L2_R2", 300);
    expect_scores(solver, "pons_L1_R2", 20);
    expect_scores(solver, "pons_L1_R3", 3);
}

TEST(Solver, MatchesTheScoresOfEightByEight) {
    Solver solver;
    expect_scores(solver, "scores_8x8", 28, {8, 8});
}

TEST(Solver, MatchesThePublishedValuesOfSmallBoards) {
    Solver solver;
    for (const GridSize size : {GridSize{4, 4}, {5, 4}, {7, 4}, {4, 5}, {5, 5}, {6, 5}, {4, 6}}) {
        EXPECT_EQ(solver.solve(Board(size)), 0) << size.text();
    }
    EXPECT_LT(solver.solve(Board({6, 4})), 0);
}

TEST(Solver, AgreesWithNaiveMinimaxOnEverySize) {
    puzzlebox::Random random(1);
    // One solver for all sizes, so that a clash between their keys would show.
    Solver solver;
    for (int round = 0; round < 50; ++round) {
        for (const GridSize size : varied_sizes()) {
            const NaiveBoard naive = random_endgame(size, random.between(1, 14), random);
            const Board board = naive.to_board();
            NaiveMinimax minimax(naive);
            const int score = minimax.score();

            const Proof outcome = solver.prove(board, outcome_only);
            ASSERT_TRUE(outcome.range.decides_outcome()) << print_board(board);
            ASSERT_EQ(sign(minimax.score_of(*outcome.column)), sign(score)) << print_board(board);

            const Proof exact = solver.prove(board, any_score);
            ASSERT_EQ(exact.range, (ScoreRange{score, score})) << print_board(board);
            ASSERT_EQ(minimax.score_of(*exact.column), score) << print_board(board);
        }
    }
}

TEST(Solver, SweepAgreesWithTheTablelessSearchOnLongerEndgames) {
    puzzlebox::Random random(2);
    Solver solver;
    for (int round = 0; round < 25; ++round) {
        for (const GridSize size : {GridSize{5, 5}, {7, 6}, {6, 7}, {8, 8}, {9, 7}, {5, 12}}) {
            const Board board = random_endgame(size, random.between(17, 22), random).to_board();
            ASSERT_EQ(solver.solve(board), search(board, {}).proved.lowest) << print_board(board);
        }
    }
}

TEST(Solver, StaysExactWhenThreadsFightOverATinyTable) {
    Solver solver({.threads = 3, .table_bytes = 16'384});
    auto other_caller = std::async(std::launch::async, [&] { return solver.solve(Board({6, 4})); });
    EXPECT_EQ(solver.solve(Board({5, 5})), 0);
    EXPECT_EQ(other_caller.get(), Solver().solve(Board({6, 4})));
    expect_scores(solver, "pons_L2_R2", 100);
}

TEST(Solver, KeepsItsTableBetweenPositions) {
    Solver solver;
    const Board board({6, 4});
    solver.solve(board);
    const auto first_time = solver.nodes();
    solver.solve(board);
    EXPECT_LT(solver.nodes() - first_time, first_time / 100);
}

TEST(Solver, GivesAFinishedGameTheScoreThatItEndedWith) {
    Solver solver;
    EXPECT_EQ(solver.solve(board_after("121212")), 18);
    EXPECT_EQ(solver.solve(board_after("1212121")), -18);
    EXPECT_EQ(solver.solve(board_after("1212121").drop(6)), 18);
    EXPECT_EQ(solver.solve(parse_board("BBRR\nRRBB\nBBRR\nRRBB")), 0);
}

TEST(Solver, FindsAShortWinOnTheLargestBoard) {
    const Board board = board_after("30,1,31,1", {64, 64});
    EXPECT_EQ(moves_to_win(Solver().solve(board), board.empty_count()), 2);
}

TEST(Solver, ReturnsASoundRangeAtTheDeadline) {
    const Proof proof = Solver().prove(Board(), any_score, Clock::now());
    EXPECT_FALSE(proof.range.decides_outcome());
    EXPECT_LE(proof.range.lowest, 1);
    EXPECT_GE(proof.range.highest, 1);
}

TEST(Solver, CanBeCancelledAndUsedAgain) {
    for (const int threads : {1, 2}) {
        Solver solver({.threads = threads});
        for (const GridSize size : {GridSize{7, 6}, {8, 8}, {64, 64}}) {
            EXPECT_THROW(solver.solve(Board(size), cancelling_after(100)), puzzlebox::Cancelled);
        }
        EXPECT_EQ(solver.solve(board_after("4455")), 18);
    }
}

TEST(Search, ProvesOnlyWhatIsTrueAtEveryDepth) {
    puzzlebox::Random random(3);
    for (int round = 0; round < 200; ++round) {
        const NaiveBoard naive = random_endgame({7, 6}, random.between(4, 13), random);
        const Board board = naive.to_board();
        NaiveMinimax minimax(naive);
        for (int depth = 1; depth <= board.empty_count(); ++depth) {
            const SearchResult result =
                search(board, {.most_depth = depth, .noise = 50, .seed = random.next()});
            ASSERT_GE(result.proved.highest, minimax.score()) << print_board(board);
            ASSERT_LE(result.proved.lowest, minimax.score_of(result.column)) << print_board(board);
        }
    }
}

TEST(Search, StopsAtEachKindOfLimit) {
    const Board board({64, 64});
    EXPECT_EQ(search(board, {.most_depth = 2}).depth, 2);
    EXPECT_LT(search(board, {.limits = {.most_nodes = 5000}}).nodes, 7000U);
    EXPECT_TRUE(board.is_legal(search(board, {.limits = {.deadline = Clock::now()}}).column));
}

} // namespace
} // namespace connect4::testing
