// Shortest solutions on small boards, and the tables behind them.
#include "oracles.hpp"

#include "engine/optimal/search.hpp"
#include "engine/optimal/symmetry.hpp"
#include "engine/optimal/table_cache.hpp"
#include "engine/quick/nearby_search.hpp"
#include "engine/scramble.hpp"
#include "engine/solver.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <future>
#include <mutex>

namespace sliding {
namespace {

using optimal::TableCache;
using puzzlebox::Cancelled;
using puzzlebox::Monitor;
using puzzlebox::Random;

/// The length of the solver's answer, which must work and must claim to be the shortest.
int shortest_length(const Board& board, Goal goal) {
    const Solution solution = solve(board, goal);
    EXPECT_TRUE(solution.optimal && leads_to_goal(solution.tiles, board, goal))
        << describe(board, goal);
    return static_cast<int>(solution.tiles.size());
}

/// Solves every solvable board, checks each against brute force, and counts them by length.
std::vector<int> solve_every_board(GridSize size, Goal goal) {
    std::vector<int> counts;
    for (const auto& [board, distance] : true_distances(size, goal)) {
        const int length = shortest_length(board, goal);
        EXPECT_EQ(length, distance) << describe(board, goal);
        if (testing::Test::HasFailure()) {
            break;
        }
        counts.resize(std::max<std::size_t>(counts.size(), length + 1));
        ++counts[length];
    }
    return counts;
}

/// The numbers after "counts", in the line of the depth tables that names this goal.
std::vector<int> published_counts(std::string_view tables, Goal goal) {
    std::string digits = goal_board({3, 3}, goal).text();
    std::erase(digits, ',');
    const std::string_view marker = "counts";
    tables.remove_prefix(tables.find(marker, tables.find("goal " + digits)) + marker.size());
    std::vector<int> counts;
    for (const std::string_view word : puzzlebox::words(tables.substr(0, tables.find('\n')))) {
        counts.push_back(puzzlebox::parse_integer(word).value());
    }
    return counts;
}

std::vector<GridSize> small_sizes() {
    std::vector<GridSize> sizes = all_sizes();
    std::erase_if(sizes, [](GridSize size) { return !is_always_optimal(size); });
    return sizes;
}

Monitor cancelling_at_check(int last_check) {
    return Monitor([last_check, checks = 0]() mutable { return ++checks >= last_check; });
}

TEST(Optimal, CoversFourByFourAndEveryBoardWithFewerCells) {
    EXPECT_TRUE(is_always_optimal({4, 4}));
    EXPECT_TRUE(is_always_optimal({5, 3}));
    EXPECT_TRUE(is_always_optimal({2, 7}));
    EXPECT_FALSE(is_always_optimal({8, 2}));
    EXPECT_FALSE(is_always_optimal({3, 6}));
}

TEST(Optimal, SolvesAKnownEightPuzzle) {
    EXPECT_EQ(shortest_length(Board::parse("8,1,7,5,2,4,3,0,6"), Goal::last), 27);
}

TEST(Optimal, RefusesAnUnsolvableBoard) {
    const Board board = Board::parse("1,2,3,4,5,6,8,7,0");
    EXPECT_THROW(solve(board, Goal::last), puzzlebox::Rejected);
    EXPECT_THROW(next_tile(board, Goal::last), puzzlebox::Rejected);
}

TEST(Optimal, MatchesBruteForceOnEverySmallRectangle) {
    for (const GridSize size : {GridSize{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}}) {
        for (const Goal goal : all_goals) {
            solve_every_board(size, goal);
        }
    }
}

TEST(Optimal, MatchesBruteForceAndThePublishedCountsOnEveryEightPuzzle) {
    const std::vector<int> blank_last = solve_every_board({3, 3}, Goal::last);
    const std::vector<int> blank_in_centre = solve_every_board({3, 3}, Goal::centre);
    const auto tables = puzzlebox::testing::reference_data("sliding/eight_depths.txt");
    if (!tables) {
        GTEST_SKIP() << puzzlebox::testing::no_reference_data;
    }
    EXPECT_EQ(blank_last, published_counts(*tables, Goal::last));
    EXPECT_EQ(blank_in_centre, published_counts(*tables, Goal::centre));
}

TEST(Optimal, SolvesKorfsHundred) {
    const std::vector<KnownPuzzle> puzzles = korf_puzzles();
    if (puzzles.empty()) {
        GTEST_SKIP() << puzzlebox::testing::no_reference_data;
    }
    ASSERT_EQ(puzzles.size(), 100U);
    for (const auto& [board, shortest] : puzzles) {
        EXPECT_EQ(shortest_length(board, Goal::first), shortest) << board.text();
    }
}

TEST(Optimal, AgreesWithASearchThatHasNoTablesOrPruning) {
    Random random(1);
    for (const GridSize size : small_sizes()) {
        for (const Goal goal : all_goals) {
            for (int round = 0; round < 20; ++round) {
                const Board board = scramble_by_moves(size, goal, random.between(12, 24), random);
                const auto path = quick::nearby_path({board, goal}, {});
                ASSERT_TRUE(path) << describe(board, goal);
                EXPECT_EQ(shortest_length(board, goal), std::ssize(*path)) << describe(board, goal);
            }
        }
    }
}

TEST(Optimal, HintsLeadOneMoveNearerEachTime) {
    Random random(2);
    for (const GridSize size : small_sizes()) {
        for (const Goal goal : all_goals) {
            Board board = scramble_uniformly(size, goal, random);
            SCOPED_TRACE(describe(board, goal));
            const int length = shortest_length(board, goal);
            std::vector<int> hinted;
            const Board start = board;
            for (int move = 0; move < length; ++move) {
                hinted.push_back(next_tile(board, goal).value());
                board.slide(hinted.back());
            }
            EXPECT_TRUE(leads_to_goal(hinted, start, goal));
            EXPECT_EQ(next_tile(board, goal), std::nullopt);
        }
    }
}

TEST(Optimal, CanBeCancelledWithinOnePassOfTheSearch) {
    // One of the boards that take 80 moves, the most there is.
    const Board board = Board::parse("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1");
    solve(goal_board({4, 4}, Goal::last), Goal::last);
    int checks_in_this_pass = 0;
    const Monitor monitor([&] { return ++checks_in_this_pass == 3; },
                          [&](auto /*fraction*/, auto /*activity*/) { checks_in_this_pass = 0; });
    EXPECT_THROW(solve(board, Goal::last, monitor), Cancelled);
}

TEST(TableCache, HoldsTheTablesOfEveryShapeWithin32Megabytes) {
    TableCache cache;
    for (const GridSize size : small_sizes()) {
        for (const Goal goal : all_goals) {
            const int blank_home = goal_board(size, goal).blank_cell();
            cache.tables_for(optimal::standard_form({size, blank_home}).shape, {});
        }
    }
    RecordProperty("bytes", std::to_string(cache.bytes()));
    EXPECT_LE(cache.bytes(), 32'000'000U);
}

TEST(TableCache, KeepsNothingOfACancelledBuild) {
    const Position position(Board::parse("8,1,7,5,2,4,3,0,6"), Goal::last);
    TableCache cache;
    for (const int check : {1, 5, 10, 20, 30}) {
        EXPECT_THROW(optimal::shortest_path(position, cache, cancelling_at_check(check)),
                     Cancelled);
        EXPECT_EQ(cache.bytes(), 0U);
    }
    EXPECT_EQ(optimal::shortest_path(position, cache, {}).size(), 27U);
}

/// A thread that has begun to build tables, and is held there until the test lets it go on.
class HeldBuild : public testing::Test {
protected:
    static constexpr optimal::Shape shape{{3, 3}, 0};

    HeldBuild() { begun_.get_future().wait(); }

    std::future<const optimal::Tables*> ask_on_another_thread(const Monitor& monitor) {
        return std::async(std::launch::async,
                          [this, monitor] { return &cache_.tables_for(shape, monitor); });
    }

    /// Returns once the new thread is waiting for the held one.
    std::future<const optimal::Tables*> start_waiting() {
        auto waiter = ask_on_another_thread(Monitor([this] {
            std::call_once(first_wait_, [this] { waiting_.set_value(); });
            return false;
        }));
        waiting_.get_future().wait();
        return waiter;
    }

    const optimal::Tables* release(bool cancel) {
        verdict_.set_value(cancel);
        return builder_.get();
    }

private:
    bool hold() {
        std::call_once(first_check_, [this] { begun_.set_value(); });
        return is_cancelled_.get();
    }

    TableCache cache_;
    std::once_flag first_check_;
    std::promise<void> begun_;
    std::promise<bool> verdict_;
    std::shared_future<bool> is_cancelled_ = verdict_.get_future();
    std::once_flag first_wait_;
    std::promise<void> waiting_;
    std::future<const optimal::Tables*> builder_ =
        ask_on_another_thread(Monitor([this] { return hold(); }));
};

TEST_F(HeldBuild, AWaitingThreadCanBeCancelled) {
    EXPECT_THROW(ask_on_another_thread(cancelling_at_check(2)).get(), Cancelled);
    EXPECT_NO_THROW(release(false));
}

TEST_F(HeldBuild, AWaitingThreadGetsTheSameTables) {
    auto waiter = start_waiting();
    const optimal::Tables* const built = release(false);
    EXPECT_EQ(waiter.get(), built);
}

TEST_F(HeldBuild, AWaitingThreadTakesOverACancelledBuild) {
    auto waiter = start_waiting();
    EXPECT_THROW(release(true), Cancelled);
    EXPECT_FALSE(waiter.get()->patterns().empty());
}

} // namespace
} // namespace sliding
