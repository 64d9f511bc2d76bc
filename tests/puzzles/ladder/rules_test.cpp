#include <gmock/gmock.h>

#include <algorithm>

#include "puzzles/ladder/families.hpp"
#include "puzzles/ladder/rules/grid.hpp"
#include "puzzles/ladder/rules/permutation.hpp"
#include "support/data.hpp"
#include "support/properties.hpp"

namespace unstuck::ladder {
namespace {

bool methods_agree(const Board& board, int cap = official_cap) {
    const int answer = *solve(board, {.method = Method::plain}, cap).answer;
    return std::ranges::all_of(std::array{Method::fast, Method::plain}, [&](Method method) {
        const Solution<Rung> solution = solve(board, {.method = method}, cap);
        const Replay played = replay(board, solution.moves);
        if (answer == no_plan) return solution.answer == no_plan && solution.moves.empty();
        return solution.answer == answer && !played.foul && played.score == answer;
    });
}

int count_disagreements(Grid& grid, int place) {
    const Rung rung{place / (grid.lines() - 1), place % (grid.lines() - 1)};
    if (rung.row == grid.rows()) return methods_agree(grid.board()) ? 0 : 1;
    int count = count_disagreements(grid, place + 1);
    if (!grid.is_free(rung)) return count;
    grid.add(rung);
    count += count_disagreements(grid, place + 1);
    grid.remove(rung);
    return count;
}

TEST(LadderMethods, AgreeOnEveryTinyBoard) {
    for (const Shape shape : {Shape{2, 6}, Shape{3, 8}, Shape{4, 5}, Shape{5, 4}, Shape{7, 2}}) {
        Grid grid(shape.lines, shape.rows);
        EXPECT_EQ(count_disagreements(grid, 0), 0) << shape.lines << "x" << shape.rows;
    }
}

RC_GTEST_PROP(LadderMethods, AgreeNearRightLadders, ()) {
    Random random(test::any_between(0, 1 << 30));
    const Shape shape{test::any_between(2, 7), test::any_between(1, 9)};
    std::vector<Rung> rungs = random.percent(60) ? identity_rungs(shape, random)
                                                 : scattered_rungs(shape, random.below(42), random);
    remove_at_random(rungs, random.below(5), random);
    random.shuffle(rungs);
    RC_ASSERT(methods_agree(Board(shape.lines, shape.rows, rungs),
                            random.percent(80) ? 3 : random.below(3)));
}

TEST(LadderTraps, OddGapsNeedNoRung) {
    EXPECT_EQ(solve(parse("3 6 6 1 1 2 2 3 1 4 2 5 1 6 2")).answer, 0);
}

TEST(LadderTraps, OneSwapCanNeedThreeRungs) {
    int found = 0;
    for (int seed = 0; seed < 20'000 && found < 40; ++seed) {
        Random random(seed);
        const Shape shape{random.between(3, 6), random.between(4, 10)};
        const Board board(shape.lines, shape.rows, scattered_rungs(shape, 25, random));
        if (cycle_bound(arrival_of(board)) != 1) continue;
        ASSERT_TRUE(methods_agree(board)) << seed;
        found += solve(board).answer == 3 ? 1 : 0;
    }
    EXPECT_EQ(found, 40);
}

TEST(LadderTraps, AddedRungsMustNotTouch) {
    // Two rungs would do, but the only free row would have to hold both.
    EXPECT_EQ(solve(parse("3 2 3 1 1 2 2")).answer, no_plan);
}

TEST(LadderTraps, StoredFaults) {
    for (const test::StoredCase& stored : test::stored_cases("faults/ladder")) {
        EXPECT_EQ(solve(parse(stored.input)).answer, stored.answer) << stored.name;
    }
}

TEST(LadderReplay, NamesEachFoul) {
    const Board board(4, 2, {{0, 0}});
    const auto reason = [&](const std::vector<Rung>& rungs) {
        return replay(board, rungs).foul.value().reason.english;
    };
    EXPECT_EQ(reason({}), "token 2 ends on line 1");
    EXPECT_EQ(reason({{2, 0}}), "there is no row 3");
    EXPECT_EQ(reason({{1, 3}}), "a rung starts on a line from 1 to 3, not on 4");
    EXPECT_EQ(reason({{0, 0}}), "there is already a rung at 1 1");
    EXPECT_EQ(reason({{0, 1}}), "rung 1 2 would touch rung 1 1");
    EXPECT_EQ(reason({{1, 2}, {1, 1}}), "rung 2 2 would touch rung 2 3");
}

TEST(LadderBoard, SortsAnyOrderOfManyRungs) {
    Random random(1);
    for (const Shape shape :
         {Shape{300, 400}, Shape{2, 90'000}, Shape{90'000, 1}, Shape{5000, 300}}) {
        const std::vector<Rung> sorted = scattered_rungs(shape, 20, random);
        std::vector<Rung> shuffled = sorted;
        random.shuffle(shuffled);
        EXPECT_TRUE(Board(shape.lines, shape.rows, shuffled).rungs() == sorted);
    }
    EXPECT_THROW(Board(2, 1, std::vector<Rung>(500)), InputError);
}

TEST(LadderPatterns, HiddenBoardsAreImpossible) {
    Random random(1);
    for (const Shape shape :
         {Shape{4, 6}, Shape{7, 9}, Shape{8, 13}, Shape{9, 7}, Shape{10, 30}, Shape{30, 41}}) {
        const Board board(shape.lines, shape.rows, hidden_rungs(shape, random));
        EXPECT_EQ(solve(board, {}, no_cap).answer, no_plan) << shape.lines << "x" << shape.rows;
    }
}

TEST(LadderPatterns, RightLaddersAreRight) {
    Random random(1);
    for (const Shape shape : {Shape{3, 6}, Shape{10, 11}, Shape{10, 30}, Shape{1100, 1001}}) {
        for (const auto lay : {identity_rungs, odd_gap_rungs}) {
            EXPECT_FALSE(replay(Board(shape.lines, shape.rows, lay(shape, random)), {}).foul);
        }
    }
}

}  // namespace
}  // namespace unstuck::ladder
