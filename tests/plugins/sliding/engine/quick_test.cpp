// Solutions and hints on boards that are too large for tables.
#include "oracles.hpp"

#include "engine/quick/beam_search.hpp"
#include "engine/quick/nearby_search.hpp"
#include "engine/quick/stage_distances.hpp"
#include "engine/scramble.hpp"
#include "engine/solver.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <set>
#include <utility>

namespace sliding {
namespace {

using puzzlebox::Random;

std::vector<GridSize> large_sizes() {
    std::vector<GridSize> sizes = all_sizes();
    std::erase_if(sizes, is_always_optimal);
    return sizes;
}

/// The stages left, and the moves left in the first of them.
std::pair<std::size_t, int> work_left(const Position& position) {
    const std::vector<quick::Stage> stages = quick::remaining_stages(position);
    if (stages.empty()) {
        return {0, 0};
    }
    quick::StageDistances distances(stages.front(), position.size);
    return {stages.size(), distances.measure(quick::Placing::of(stages.front(), position))};
}

void expect_hints_to_reach_the_goal(Board board, Goal goal) {
    SCOPED_TRACE(describe(board, goal));
    std::set<Board> seen{board};
    while (const std::optional<int> tile = next_tile(board, goal)) {
        ASSERT_EQ(board.slide(*tile), 1);
        ASSERT_TRUE(seen.insert(board).second) << "The hints came back to " << board.text();
    }
    EXPECT_TRUE(is_solved(board, goal));
}

TEST(Quick, SolvesEverySizeAndBeginsWithTheHint) {
    Random random(1);
    for (const GridSize size : large_sizes()) {
        const Goal goal = all_goals[(size.width + size.height) % all_goals.size()];
        const Board board = scramble_uniformly(size, goal, random);
        const Solution solution = solve(board, goal);
        ASSERT_TRUE(leads_to_goal(solution.tiles, board, goal)) << describe(board, goal);
        EXPECT_EQ(next_tile(board, goal), solution.tiles.front()) << describe(board, goal);
    }
}

TEST(Quick, SolvesABoardWithEveryTileFarFromHome) {
    std::vector<int> tiles = goal_board({10, 10}, Goal::last).tiles();
    std::ranges::reverse(tiles);
    const Board turned({10, 10}, tiles);
    const Solution solution = solve(turned, Goal::last);
    EXPECT_TRUE(leads_to_goal(solution.tiles, turned, Goal::last));
    EXPECT_FALSE(solution.optimal);
    EXPECT_EQ(solve(turned, Goal::last), solution);
}

// A record of the output, not an independent answer. It shows that no platform breaks ties its way.
TEST(Quick, ASolutionIsTheSameEverywhere) {
    Random random(7);
    const Solution solution = solve(scramble_uniformly({6, 6}, Goal::last, random), Goal::last);
    EXPECT_EQ(solution.tiles.size(), 203U);
    EXPECT_EQ(std::accumulate(solution.tiles.begin(), solution.tiles.end(), 0), 3679);
}

TEST(Quick, ASolvedBoardNeedsNoMoves) {
    const Board board = goal_board({7, 5}, Goal::centre);
    EXPECT_EQ(solve(board, Goal::centre), (Solution{.tiles = {}, .optimal = true}));
    EXPECT_EQ(next_tile(board, Goal::centre), std::nullopt);
}

TEST(Quick, MatchesBruteForceNearTheGoal) {
    for (const GridSize size : {GridSize{5, 5}, {2, 9}, {10, 10}}) {
        for (const Goal goal : all_goals) {
            for (const auto& [board, distance] : true_distances(size, goal, 7)) {
                const Solution solution = solve(board, goal);
                ASSERT_TRUE(solution.optimal && leads_to_goal(solution.tiles, board, goal));
                ASSERT_EQ(std::ssize(solution.tiles), distance) << describe(board, goal);
            }
        }
    }
}

TEST(Quick, StagesComeCloseToTheShortestWhereThatIsKnown) {
    Random random(2);
    std::size_t staged = 0;
    std::size_t shortest = 0;
    for (int round = 0; round < 10; ++round) {
        const Board board = scramble_uniformly({4, 4}, Goal::last, random);
        staged += quick::staged_path({board, Goal::last}, {}).size();
        shortest += solve(board, Goal::last).tiles.size();
    }
    EXPECT_LE(staged * 100, shortest * 115);
}

TEST(Quick, EveryStagedStepLeavesLessWork) {
    Random random(3);
    for (const GridSize size : {GridSize{2, 2}, {2, 10}, {9, 2}, {3, 7}, {6, 4}, {5, 5}, {7, 8}}) {
        for (const Goal goal : all_goals) {
            const Board board = scramble_uniformly(size, goal, random);
            Position position(board, goal);
            for (auto before = work_left(position); before.first > 0;) {
                position.move_from(quick::staged_step(position, {}));
                const auto after = work_left(position);
                ASSERT_LT(after, std::exchange(before, after)) << describe(board, goal);
            }
        }
    }
}

TEST(Quick, ANearbyPathIsFoundAgainAfterItsFirstStep) {
    // Scrambles of these lengths lie on both sides of the search's limit.
    Random random(4);
    int found = 0;
    constexpr int rounds = 100;
    for (int round = 0; round < rounds; ++round) {
        const Goal goal = random.pick(all_goals);
        const GridSize size = random.pick(large_sizes());
        const Board board = scramble_by_moves(size, goal, random.between(30, 70), random);
        Position position(board, goal);
        if (const auto path = quick::nearby_path(position, {})) {
            ++found;
            position.move_from(path->front());
            EXPECT_EQ(quick::nearby_path(position, {}), Path(path->begin() + 1, path->end()))
                << describe(board, goal);
        }
    }
    EXPECT_GT(found, 0);
    EXPECT_LT(found, rounds);
}

TEST(Quick, SweepFollowingHintsReachesTheGoal) {
    Random random(5);
    for (const GridSize size : {GridSize{5, 4}, {3, 6}}) {
        for (const Goal goal : all_goals) {
            expect_hints_to_reach_the_goal(scramble_uniformly(size, goal, random), goal);
        }
    }
    for (int round = 0; round < 8; ++round) {
        const Goal goal = random.pick(all_goals);
        const GridSize size = random.pick(large_sizes());
        expect_hints_to_reach_the_goal(scramble_by_moves(size, goal, 50, random), goal);
    }
    expect_hints_to_reach_the_goal(scramble_uniformly({10, 10}, Goal::centre, random),
                                   Goal::centre);
}

TEST(Quick, CanBeCancelledAtAnyPoint) {
    Random random(6);
    const Board board = scramble_uniformly({5, 5}, Goal::last, random);
    for (const int last_check : {1, 2, 10, 100}) {
        int checks = 0;
        const puzzlebox::Monitor monitor([&] { return ++checks == last_check; });
        EXPECT_THROW(solve(board, Goal::last, monitor), puzzlebox::Cancelled);
    }
}

} // namespace
} // namespace sliding
