#include "puzzles/ladder/search/workbench.hpp"

#include <functional>

#include "puzzles/ladder/search/beam.hpp"
#include "puzzles/ladder/search/branching.hpp"
#include "puzzles/ladder/search/dives.hpp"
#include "puzzles/ladder/search/feasibility.hpp"
#include "puzzles/ladder/search/joins.hpp"
#include "puzzles/ladder/search/permutation_table.hpp"
#include "puzzles/ladder/search/repairs.hpp"
#include "puzzles/ladder/search/sweeps.hpp"

namespace unstuck::ladder::search {
namespace {

// Every third board has a cap near its optimum.
int cap_for(const SolvedBoard& solved) {
    if (solved.seed % 3 != 0 || solved.optimum == no_plan) return no_cap;
    return std::max(0, solved.optimum + Random(solved.seed).between(-2, 2));
}

Solution<Rung> by_table(const Board& board, int cap = no_cap) {
    Workbench bench(board, cap);
    PermutationTable table(board, bench.course);
    bench.run(table);
    return bench.bounds.solution();
}

Solution<Rung> by_branching(const Board& board, int cap, std::size_t memory = ample_memory) {
    Workbench bench(board, cap);
    BranchTree tree(bench.course, memory);
    Branching branching(tree, ample_memory);
    bench.run(branching, 16);
    return bench.bounds.solution();
}

Solution<Rung> by_beam(const Board& board, const View& view, const BeamShape& shape, int cap) {
    Workbench bench(board, cap);
    const Course course(board, view);
    const TokenWindows windows(course);
    const TokenCosts costs(course, windows, loop_prices(course), bench.counter);
    if (costs.token_stranded()) bench.bounds.close();
    if (!bench.bounds.settled()) sweep_beam(course, costs, shape, bench.bounds, bench.counter);
    return bench.bounds.solution();
}

View view_for(const Board& board, std::uint64_t seed) {
    Random random(seed);
    return {random.below(board.rows()), random.percent(50), random.percent(50)};
}

// Runs an engine that starts from a priced node, on each board where no token is stranded.
void for_each_root(const std::function<void(const SolvedBoard&, Workbench&, const Node&)>& check) {
    for (const SolvedBoard& solved : solved_boards()) {
        Workbench bench(solved.board);
        Node root(bench.course);
        if (root.reprice({4}, bench.counter) && root.raise_bound(bench.bounds, bench.counter)) {
            check(solved, bench, root);
            ASSERT_TRUE(is_true_of(bench.bounds.solution(), solved.board, solved.optimum))
                << solved.seed;
        } else {
            ASSERT_EQ(solved.optimum, no_plan) << solved.seed;
        }
    }
}

TEST(LadderTable, AgreesWithThePlainMethod) {
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        const Board board = seeded_board(seed % 2 == 0 ? Shape{4, 8} : Shape{6, 4}, seed / 2);
        const int optimum = *solve(board, {.method = Method::plain}, no_cap).answer;
        ASSERT_TRUE(solves(by_table(board), board, optimum)) << seed;
    }
}

TEST(LadderTable, TracesItsMovesOnLargerBoards) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Board board =
            seed == 0 ? family_board("band", {10, 30}, 1) : seeded_board({9, 30}, seed);
        ASSERT_TRUE(solves(by_table(board), board, *solve(board, {}, no_cap).answer)) << seed;
    }
}

TEST(LadderTable, DeclinesWhatDoesNotFit) {
    const Board board = family_board("dense", {10, 30}, 1);
    EXPECT_TRUE(PermutationTable::steps_needed(board, Course(board), std::size_t{128} << 20));
    EXPECT_FALSE(PermutationTable::steps_needed(board, Course(board), std::size_t{8} << 20));
}

TEST(LadderJoins, SolveBoardsThatNeedFewJoins) {
    for (const SolvedBoard& solved : solved_boards()) {
        const int cap = cap_for(solved);
        Workbench bench(solved.board, cap);
        const bool few = solved.optimum != no_plan && solved.optimum <= bench.bounds.lower() + 4;
        JoinSearch joins(bench.course, ample_memory);
        bench.run(joins, few ? 60 : 12);
        const auto check = few ? solves : is_true_of;
        ASSERT_TRUE(check(bench.bounds.solution(), solved.board, solved.optimum, cap))
            << solved.seed;
    }
}

TEST(LadderRepairs, OfferOnlyRightPlansAndTheKnotsBoundHolds) {
    int repaired = 0;
    for (std::uint64_t seed = 0; seed < 800; ++seed) {
        Random random(seed);
        const Board board(150, 7, scattered_rungs({150, 7}, 7, random));
        Workbench bench(board);
        Knots knots(ample_memory);
        knots.find(bench.course, board.lines(), bench.counter);
        Repairs repairs(bench.course, knots, ample_memory);
        bench.run(repairs, 20);
        const Solution<Rung> solution = bench.bounds.solution();
        ASSERT_TRUE(is_coherent(solution, board)) << seed;
        if (knots.knots().size() < 2 || !solution.upper) continue;
        ++repaired;
        const int below_bound = knots.bound(bench.course) - 1;
        ASSERT_EQ(by_beam(board, {}, {below_bound, 100'000, true}, below_bound).answer, no_plan)
            << seed;
    }
    EXPECT_GT(repaired, 30);
}

TEST(LadderBeam, IsExactInEveryViewWhenNothingIsDropped) {
    for (const SolvedBoard& solved : solved_boards()) {
        const auto& [seed, board, optimum] = solved;
        const int cap = cap_for(solved);
        const BeamShape shape{1000, 20'000, seed % 4 == 1};
        ASSERT_TRUE(solves(by_beam(board, view_for(board, seed), shape, cap), board, optimum, cap))
            << seed;
    }
}

TEST(LadderBeam, KeepsTrueBoundsWhenNarrowOrLimited) {
    for (const auto& [seed, board, optimum] : solved_boards()) {
        Random random(seed);
        const BeamShape shape{random.between(0, 24), random.between(1, 12), random.percent(50)};
        ASSERT_TRUE(
            is_true_of(by_beam(board, view_for(board, seed), shape, no_cap), board, optimum))
            << seed;
    }
}

TEST(LadderSweeps, SolveSmallBoards) {
    for_each_root([](const SolvedBoard& solved, Workbench& bench, const Node& root) {
        Sweeps sweeps(solved.board, root, ample_memory);
        bench.run(sweeps);
        EXPECT_TRUE(bench.bounds.settled()) << solved.seed;
    });
}

#ifdef UNSTUCK_HAS_CADICAL
TEST(LadderFeasibility, FindsAPlanExactlyWhenThereIsOne) {
    for_each_root([&](const SolvedBoard& solved, Workbench& bench, const Node& root) {
        Feasibility feasibility(root, ample_memory);
        bench.run(feasibility);
        EXPECT_TRUE(solved.optimum == no_plan ? bench.bounds.settled() : bench.bounds.has_plan())
            << solved.seed;
    });
}

TEST(LadderFeasibility, RefutesBoardsWhereEachTokenAloneGetsHome) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Board board = family_board("hidden", {8, 16}, seed);
        Workbench bench(board);
        Node root(bench.course);
        ASSERT_TRUE(root.raise_bound(bench.bounds, bench.counter)) << seed;
        Feasibility feasibility(root, ample_memory);
        bench.run(feasibility);
        ASSERT_TRUE(solves(bench.bounds.solution(), board, *by_table(board).answer)) << seed;
    }
}
#endif

TEST(LadderDives, FindMostOptima) {
    int possible = 0;
    int optimal = 0;
    for_each_root([&](const SolvedBoard& solved, Workbench& bench, const Node& root) {
        Dives dives(root, solved.seed, ample_memory);
        bench.run(dives, 20);
        possible += solved.optimum == no_plan ? 0 : 1;
        optimal += bench.bounds.solution().upper == solved.optimum ? 1 : 0;
    });
    EXPECT_GT(optimal, possible * 9 / 10);
}

TEST(LadderBranching, SolvesMostSmallBoardsInAFewTurns) {
    int proved = 0;
    for (const SolvedBoard& solved : solved_boards()) {
        const int cap = cap_for(solved);
        const Solution<Rung> solution = by_branching(solved.board, cap);
        ASSERT_TRUE(is_true_of(solution, solved.board, solved.optimum, cap)) << solved.seed;
        proved += solution.answer ? 1 : 0;
    }
    EXPECT_GT(proved, 1900);
}

TEST(LadderBranching, KeepsTrueBoundsInLittleMemory) {
    for (const auto& [seed, board, optimum] : solved_boards()) {
        ASSERT_TRUE(is_true_of(by_branching(board, no_cap, 4000), board, optimum)) << seed;
    }
}

// Past the table's reach, and wider than one window of tokens.
TEST(LadderBranching, AgreesWithTheBeamOnWideBoards) {
    int proved = 0;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const Board board = seeded_board({26, 7}, seed);
        const Solution<Rung> swept =
            by_beam(board, view_for(board, seed), {1000, 50'000, true}, no_cap);
        ASSERT_TRUE(swept.answer && is_coherent(swept, board)) << seed;
        const int cap = swept.upper ? *swept.upper + static_cast<int>(seed % 3) : no_cap;
        const Solution<Rung> solution = by_branching(board, cap);
        ASSERT_TRUE(is_true_of(solution, board, *swept.answer, cap)) << seed;
        proved += solution.answer ? 1 : 0;
    }
    EXPECT_GT(proved, 900);
}

}  // namespace
}  // namespace unstuck::ladder::search
