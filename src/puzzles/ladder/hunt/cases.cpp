#include "puzzles/ladder/hunt/cases.hpp"

#include <cstddef>

#include "base/format.hpp"
#include "puzzles/ladder/families.hpp"
#include "puzzles/ladder/hunt/best_plays.hpp"
#include "puzzles/ladder/hunt/boards.hpp"

namespace unstuck::ladder {
namespace {

void add_every_board(Shape shape, std::vector<TestCase>& tests) {
    const int gaps = shape.lines - 1;
    const int places = gaps * shape.rows;
    for (int chosen = 0; chosen < 1 << places; ++chosen) {
        Grid grid(shape.lines, shape.rows);
        bool is_legal = true;
        for (int index = 0; index < places; ++index) {
            if ((chosen >> index & 1) == 0) continue;
            const Rung place{index / gaps, index % gaps};
            is_legal = is_legal && grid.is_free(place);
            grid.add(place);
        }
        if (!is_legal) continue;
        tests.push_back({board_text(shape, grid.rungs()),
                         *solve(grid.board()).answer,
                         {"one of the smallest boards", "가장 작은 입력 중 하나"}});
    }
}

// Rows come off until the search is short, since a few slow tests are enough.
TestCase family_test(std::size_t family, Random& random) {
    Shape shape = full_shape;
    Grid grid = grid_of(shape, random_rungs(family, shape, random));
    while (std::ssize(openings_of(grid)) > quick_openings) {
        --shape.rows;
        grid = grid_of(shape, random_rungs(family, shape, random));
    }
    return board_test(
        grid.board(), random,
        say("a board of the family {0}", "{0} 유형의 입력", generator().families[family].name));
}

// Rungs on every second gap of every row: the most that a board can hold.
Board full_board() {
    Grid grid(official_lines, official_rows);
    for (int row = 0; row < official_rows; ++row) {
        for (int line = 0; line + 1 < official_lines; line += 2) grid.add({row, line});
    }
    return grid.board();
}

// Nearly empty, so every triple of places is open. Each step needs one more rung, and a search
// that checks the tokens from the left learns that last.
Board staircase(int steps) {
    std::vector<Rung> rungs;
    rungs.reserve(steps);
    for (int step = 0; step < steps; ++step) {
        rungs.push_back({step, official_lines - 1 - steps + step});
    }
    return {official_lines, official_rows, rungs};
}

// Three rungs exchange two tokens that pass no free place together, except in the row between the
// rungs that is left empty. Other boards with forced rungs are crowded, so only these need a place
// from the ends of a long list.
Board knotted_corners(bool first_too) {
    constexpr int last_row = official_rows - 1;
    constexpr int last_gap = official_lines - 2;
    std::vector<Rung> rungs{
        {last_row - 3, last_gap - 1}, {last_row - 2, last_gap}, {last_row, last_gap - 1}};
    if (first_too) rungs.insert(rungs.begin(), {{0, 1}, {2, 0}, {3, 1}});
    return {official_lines, official_rows, rungs};
}

}  // namespace

std::vector<TestCase> smallest_boards() {
    std::vector<TestCase> tests;
    for (const Shape shape : {Shape{2, 1}, {2, 2}, {3, 1}, {2, 3}, {3, 2}, {4, 1}}) {
        add_every_board(shape, tests);
    }
    return tests;
}

std::vector<TestCase> extreme_boards(Random& random) {
    const Text empty{"no rung at all", "가로선이 하나도 없는 입력"};
    const Text full{"as many rungs as a board can hold", "가로선이 가장 많은 입력"};
    const Text thin{"the fewest lines with the most rows, or the reverse",
                    "N과 H 중 하나는 최소, 하나는 최대인 입력"};
    const Text knotted{"a nearly empty board of full size that can be mended only in its corners",
                       "거의 빈 최대 크기의 사다리를 구석에서만 고칠 수 있는 입력"};
    std::vector<TestCase> tests{
        board_test({official_lines, official_rows, {}}, random, empty),
        board_test(full_board(), random, full),
        board_test(with_rungs_removed(Grid(full_board()), 1, random), random, full),
        board_test({2, official_rows, {{official_rows - 1, 0}}}, random, thin),
        board_test({official_lines, 1, {{0, official_lines - 2}}}, random, thin),
        board_test(knotted_corners(false), random, knotted),
        board_test(knotted_corners(true), random, knotted),
        board_test(staircase(official_cap), random,
                   {"a nearly empty board of full size that needs three rungs",
                    "거의 빈 최대 크기의 사다리에 가로선 세 개가 필요한 입력"}),
        board_test(staircase(official_cap + 1), random,
                   {"the longest search: a nearly empty board of full size with answer -1",
                    "거의 빈 최대 크기의 사다리에서 답이 -1이라 탐색이 가장 긴 입력"}),
    };
    for (std::size_t family = 0; family < generator().families.size(); ++family) {
        tests.push_back(family_test(family, random));
    }
    return tests;
}

}  // namespace unstuck::ladder
