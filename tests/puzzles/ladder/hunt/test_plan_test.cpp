#include "puzzles/ladder/hunt/test_plan.hpp"

#include <gtest/gtest.h>

#include <set>
#include <vector>

#include "puzzles/ladder/hunt/best_plays.hpp"
#include "puzzles/ladder/hunt/boards.hpp"
#include "puzzles/ladder/rules/permutation.hpp"
#include "puzzles/list.hpp"
#include "support/data.hpp"
#include "support/test_plan_checks.hpp"

namespace unstuck::ladder {
namespace {

TEST(LadderHuntSlow, TestsAreSound) { test::check_tests(find_puzzle("ladder")); }
TEST(LadderHuntSlow, PackageExposesEveryMistake) { test::check_package(find_puzzle("ladder")); }
TEST(LadderHunt, ProbesTellMistakesApart) { test::check_mistakes(find_puzzle("ladder")); }
TEST(LadderHunt, FailuresShrink) { test::check_shrinking(find_puzzle("ladder"), 29); }

TEST(LadderHunt, StoredFaultsExposeTheirMistakes) {
    for (const test::StoredCase& fault : test::stored_cases("faults/ladder")) {
        if (fault.name == "timeout") continue;
        EXPECT_NE(test::output_of(test_plan(), fault.name, fault.input).value(), fault.answer);
    }
}

TEST(LadderHunt, StatsWalkCountsTheBestPlans) {
    EXPECT_EQ(best_play_stats(Board(2, 3, {{1, 0}}), 1).best_plans, 2);
    EXPECT_TRUE(best_play_stats(Board(2, 3, {{1, 0}}), 1).forced.empty());
    EXPECT_EQ(best_play_stats(Board(2, 2, {{1, 0}}), 1).forced, (std::vector<Rung>{{0, 0}}));
}

TEST(LadderHunt, ThickeningKeepsTheArrival) {
    Random random(1);
    for (int round = 0; round < 20; ++round) {
        const Grid thin = grid_of(full_shape, scattered_rungs(full_shape, 10, random));
        const Grid thick = thickened(thin, random);
        EXPECT_EQ(arrival_of(thick.board()), arrival_of(thin.board()));
        EXPECT_LE(std::ssize(openings_of(thick)), quick_openings);
    }
}

TEST(LadderHunt, EveryRowAndGapOfAFullBoardIsForcedSomewhere) {
    std::set<int> rows;
    std::set<int> gaps;
    for (const TestCase& test : test_plan().tests(3, 0)) {
        if (test.cost != Cost::tiny || test.expected == no_plan) continue;
        const Board board = parse(test.input);
        for (const Rung& rung : best_play_stats(board, test.expected).forced) {
            rows.insert(rung.row);
            gaps.insert(rung.line);
        }
    }
    EXPECT_EQ(std::ssize(rows), official_rows);
    EXPECT_EQ(std::ssize(gaps), official_lines - 1);
}

TEST(LadderHunt, DescribesABoard) {
    EXPECT_EQ(test_plan().describe("3 1 2\n2 1\n").english,
              "a ladder of 3 lines and 2 rows with 1 rung");
}

}  // namespace
}  // namespace unstuck::ladder
