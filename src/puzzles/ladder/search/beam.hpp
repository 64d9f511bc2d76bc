// Beam search: sweeps over the places with all partial plans at once, and keeps the most promising.
//
// A state says which token is on each strand. It dies when a lower bound on its plans passes the
// limit: the priced bound with the regrets so far (token_costs.hpp), or the rungs so far plus the
// cycle bound of what is left. Below the last given rung, a rung mends at most one pair of tokens
// that are out of order, so there the count of such pairs takes the cycle bound's place. Of two
// equal states the cheaper lives on; a hash only finds candidates, and whole states are compared.
//
// When there are too many states the worst are dropped. Any plan that the sweep misses is above
// the limit or passes through a dropped state, so the least bound of those is a lower bound, and
// a sweep that drops nothing is a proof.
#pragma once

#include <cstddef>
#include <cstdint>

#include "puzzles/ladder/search/bounds.hpp"
#include "puzzles/ladder/search/course.hpp"
#include "puzzles/ladder/search/token_costs.hpp"

namespace unstuck::ladder::search {

inline constexpr int most_diagonal_rows = 32;

struct BeamShape {
    // Look for plans of at most this many rungs.
    int limit = 0;
    int width = 1;
    // Sweep from the top left corner to the bottom right, not row by row. On a wide board the
    // states then differ only on the few lines that the diagonal crosses.
    bool diagonal = false;
};

// The widest beam that fits in the memory; 0 when none does.
int widest_beam(const Course& course, std::size_t memory_bytes);

// Counting costs N^2 for each state, and says little when few rows are left.
inline bool worth_counting_inversions(int lines, int open_rows) { return 4 * open_rows >= lines; }

// Hands its plans and its lower bound to the bounds. `costs` must have no stranded token.
void sweep_beam(const Course& course, const TokenCosts& costs, const BeamShape& shape,
                Bounds& bounds, WorkCounter& counter);

}  // namespace unstuck::ladder::search
