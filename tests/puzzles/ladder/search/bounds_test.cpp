#include "puzzles/ladder/search/workbench.hpp"

#include <algorithm>

#include "puzzles/ladder/rules/permutation.hpp"
#include "puzzles/ladder/search/knots.hpp"
#include "puzzles/ladder/search/prices.hpp"
#include "support/properties.hpp"

namespace unstuck::ladder::search {
namespace {

Solution<Rung> best_plan(const Board& board) { return solve(board, {}, no_cap); }

TEST(LadderCourse, AddingARungMatchesTheBoardThatHasIt) {
    for (const auto& [seed, board, optimum] : solved_boards()) {
        Course course(board);
        if (course.place_count() == 0) continue;
        const int place = Random(seed).below(course.place_count());
        std::vector<Rung> rungs = board.rungs();
        rungs.push_back(course.on_board(course.places()[place]));
        course.add_rung(place);

        const Course expected(Board(board.lines(), board.rows(), rungs));
        ASSERT_EQ(course.arrival(), expected.arrival()) << seed;
        ASSERT_EQ(course.home(), expected.home()) << seed;
        ASSERT_TRUE(course.places() == expected.places()) << seed;
        ASSERT_EQ(course.first_open_row(), expected.first_open_row()) << seed;
    }
}

TEST(LadderKnots, SplitsSucceedExactlyWhenTheCycleBoundIsMet) {
    int knotted = 0;
    for (const auto& [seed, board, optimum] : solved_boards()) {
        Workbench bench(board, no_cap);
        if (bench.bounds.settled()) continue;
        Knots knots(ample_memory);
        knots.find(bench.course, board.lines(), bench.counter);
        ASSERT_EQ(knots.all_split(), optimum == cycle_bound(arrival_of(board))) << seed;
        if (knots.all_split()) {
            ASSERT_FALSE(replay(board, bench.course.on_board(knots.splits())).foul) << seed;
        } else if (optimum != no_plan) {
            ASSERT_LE(knots.bound(bench.course), optimum) << seed;
            ++knotted;
        }
    }
    EXPECT_GT(knotted, 200);
}

TEST(LadderKnots, ALoopTooLongForTheMemoryIsLeftUndecided) {
    const Board board = family_board("medium", {40, 400}, 1);
    Workbench bench(board);
    Knots knots(16);
    knots.find(bench.course, board.lines(), bench.counter);
    EXPECT_TRUE(knots.undecided());
    EXPECT_FALSE(knots.all_split());
    EXPECT_LE(knots.bound(bench.course), best_plan(board).answer);
}

RC_GTEST_PROP(LadderPrices, AnyPricesGiveATrueBound, ()) {
    const SolvedBoard& solved = solved_boards()[test::any_between(0, 1999)];
    Workbench bench(solved.board);
    RC_PRE(solved.optimum != no_plan);
    std::vector<int> prices(bench.course.place_count());
    for (int& price : prices) price = test::any_between(-rung_cost, rung_cost);
    const TokenWindows windows(bench.course);
    const TokenCosts costs(bench.course, windows, prices, bench.counter);
    RC_ASSERT(!costs.token_stranded());
    RC_ASSERT(rungs_for(costs.bound()) <= solved.optimum);
}

TEST(LadderPrices, LoopPricesReachTheCycleBoundAndBalancingStaysTrue) {
    int raised = 0;
    for (const auto& [seed, board, optimum] : solved_boards()) {
        if (optimum == no_plan) continue;
        Workbench bench(board);
        const int cycles = bench.bounds.lower();
        Node node(bench.course);
        ASSERT_TRUE(node.raise_bound(bench.bounds, bench.counter)) << seed;
        ASSERT_GE(rungs_for(node.bound()), cycles) << seed;
        const std::int64_t before = node.bound();
        ASSERT_TRUE(node.reprice({12}, bench.counter)) << seed;
        ASSERT_TRUE(node.raise_bound(bench.bounds, bench.counter)) << seed;
        ASSERT_LE(rungs_for(node.bound()), optimum) << seed;
        raised += rungs_for(node.bound()) > rungs_for(before) ? 1 : 0;
    }
    EXPECT_GT(raised, 100);
}

TEST(LadderPrices, AnotherViewKeepsTheBound) {
    for (const auto& [seed, board, optimum] : solved_boards()) {
        if (optimum == no_plan) continue;
        Workbench bench(board);
        const std::vector<int> prices = loop_prices(bench.course);
        const TokenWindows windows(bench.course);
        const TokenCosts costs(bench.course, windows, prices, bench.counter);

        const Course viewed(board, {Random(seed).below(board.rows()), seed % 2 == 0, seed % 4 < 2});
        const TokenWindows viewed_windows(viewed);
        const TokenCosts viewed_costs(viewed, viewed_windows,
                                      prices_in_view(bench.course, prices, costs, viewed),
                                      bench.counter);
        ASSERT_GE(viewed_costs.bound(), costs.bound()) << seed;
        ASSERT_LE(rungs_for(viewed_costs.bound()), optimum) << seed;
    }
}

// The cap leaves no slack at all, and several windows' worth of lines put the narrowing to work.
TEST(LadderDraft, NarrowingKeepsEveryStepOfABestPlan) {
    int ruled_out = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        const Board board = seeded_board({20, 16}, seed);
        const Solution<Rung> best = best_plan(board);
        if (best.answer == no_plan) continue;
        Workbench bench(board, *best.answer);
        Knots knots(ample_memory);
        Node node(bench.course);
        for (const Rung& rung : best.moves) {
            const int places = node.course().place_count();
            if (!node.settle({6}, knots, bench.bounds, bench.counter)) break;
            ruled_out += places - node.course().place_count();
            const std::optional<int> place = node.course().find({rung.row, rung.line});
            ASSERT_TRUE(place) << seed;
            node.add_rung(*place);
        }
        node.try_splits(knots, bench.bounds, bench.counter);
        ASSERT_TRUE(bench.bounds.has_plan()) << seed;
    }
    EXPECT_GT(ruled_out, 1000);
}

}  // namespace
}  // namespace unstuck::ladder::search
