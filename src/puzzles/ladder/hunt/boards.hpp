// The raw material of the hunt. A board with few openings is both quick for a learner's search,
// which is cubic in their number, and short of alternative plans.
#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "kit/hunt/test_plan.hpp"
#include "puzzles/ladder/patterns.hpp"
#include "puzzles/ladder/rules/grid.hpp"

namespace unstuck::ladder {

inline constexpr Shape full_shape{official_lines, official_rows};
// With this many, a Python program takes a few hundredths of a second.
inline constexpr int quick_openings = 45;

// Adds rungs that cancel in pairs until no two tokens meet at two openings.
Grid thickened(Grid grid, Random& random);

// A ladder that is already right, with hardly any opening.
Grid packed_identity(Shape shape, Random& random);

Grid grid_of(Shape shape, const std::vector<Rung>& rungs);
Board with_rungs_removed(const Grid& grid, int count, Random& random);

// Keeps the order of the rungs.
std::string board_text(Shape shape, const std::vector<Rung>& rungs);
// Usually shuffles the lines, since the statement promises no order.
TestCase board_test(const Board& board, Random& random, Text purpose = {});

}  // namespace unstuck::ladder
