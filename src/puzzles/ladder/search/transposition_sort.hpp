// Odd-even transposition sort: a plan for a board with a long run of empty rows.
//
// With the ring cut so that the run comes last (course.hpp), the tokens enter it in some order and
// must leave it sorted. Each row swaps neighbours that are out of order, so the plan has one rung
// for each inversion. It proves nothing, and a board of N lines never needs more than N rows.
#pragma once

#include <optional>
#include <vector>

#include "unstuck/ladder.hpp"

namespace unstuck::ladder::search {

// Nothing when the rows run out. O(N x H).
std::optional<std::vector<Rung>> sort_through_empty_rows(const Board& board);

}  // namespace unstuck::ladder::search
