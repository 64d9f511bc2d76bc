#include "puzzles/ladder/search/transposition_sort.hpp"

#include <gtest/gtest.h>

#include "puzzles/ladder/search/workbench.hpp"

namespace unstuck::ladder::search {
namespace {

TEST(LadderTranspositionSort, GivesOnlyRightPlans) {
    int found = 0;
    for (const SolvedBoard& solved : solved_boards()) {
        const auto plan = sort_through_empty_rows(solved.board);
        if (!plan) continue;
        ++found;
        ASSERT_FALSE(replay(solved.board, *plan).foul) << solved.seed;
        ASSERT_GE(std::ssize(*plan), solved.optimum) << solved.seed;
    }
    EXPECT_GT(found, 200);
}

TEST(LadderTranspositionSort, FindsAPlanForEveryBand) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Board board = family_board("band", {100, 100}, seed);
        const auto plan = sort_through_empty_rows(board);
        ASSERT_TRUE(plan) << seed;
        EXPECT_FALSE(replay(board, *plan).foul) << seed;
    }
}

}  // namespace
}  // namespace unstuck::ladder::search
