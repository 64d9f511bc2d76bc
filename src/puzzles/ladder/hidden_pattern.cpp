// A small core that is impossible for a subtle reason is found by trial, then sealed off so that
// the rest of the board cannot help it.
#include <algorithm>
#include <utility>

#include "puzzles/ladder/patterns.hpp"
#include "puzzles/ladder/rules/grid.hpp"

namespace unstuck::ladder {
namespace {

bool gets_home_alone(const Grid& grid, int token) {
    unsigned reach = 1U << token;
    for (int row = 0; row < grid.rows(); ++row) {
        unsigned next = 0;
        for (int line = 0; line < grid.lines(); ++line) {
            if ((reach >> line & 1U) == 0) continue;
            next |= 1U << grid.line_after(row, line);
            if (line > 0 && grid.is_free({row, line - 1})) next |= 1U << (line - 1);
            if (line + 1 < grid.lines() && grid.is_free({row, line})) next |= 1U << (line + 1);
        }
        reach = next;
    }
    return (reach >> token & 1U) != 0;
}

bool hides_impossibility(const Grid& grid) {
    for (int token = 0; token < grid.lines(); ++token) {
        if (!gets_home_alone(grid, token)) return false;
    }
    return solve(grid.board(), {.with_moves = false}, no_cap).answer == no_plan;
}

Grid hidden_core(Shape shape, Random& random) {
    constexpr int most_trials = 20'000;
    for (int trial = 1;; ++trial) {
        const int percent = random.between(25, 38);
        Grid core(Board(shape.lines, shape.rows, scattered_rungs(shape, percent, random)));
        if (trial == most_trials || hides_impossibility(core)) return core;
    }
}

}  // namespace

std::vector<Rung> hidden_rungs(Shape shape, Random& random) {
    // Beside the core there is nothing, or room for a wall; below it, an even number of rows.
    const Shape inner{shape.lines <= 7 ? shape.lines : 6,
                      std::min(shape.rows, 12 + shape.rows % 2)};
    const Grid core = hidden_core(inner, random);
    std::vector<Rung> rungs = core.rungs();

    // Equal rows without a free place cancel in pairs.
    for (int row = inner.rows; row < shape.rows; ++row) {
        for (int line = 0; line + 1 < inner.lines; line += 2) rungs.push_back({row, line});
    }
    if (shape.lines > inner.lines) {
        // A rung in every row keeps the next line busy. To cancel, an odd wall skips one row in
        // which the core's own last line is busy.
        bool must_skip = shape.rows % 2 == 1;
        for (int row = 0; row < shape.rows; ++row) {
            const bool sealed = row >= inner.rows || core.has({row, inner.lines - 2});
            if (!(sealed && std::exchange(must_skip, false))) rungs.push_back({row, inner.lines});
        }
    }
    std::ranges::sort(rungs);
    return rungs;
}

}  // namespace unstuck::ladder
