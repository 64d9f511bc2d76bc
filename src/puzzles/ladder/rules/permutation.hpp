#pragma once

#include <span>
#include <vector>

#include "unstuck/ladder.hpp"

namespace unstuck::ladder {

// The token on each line.
using Permutation = std::vector<int>;

Permutation identity_permutation(int lines);

// The token that ends on each line of the board as given.
Permutation arrival_of(const Board& board);

// A rung swaps two tokens, so it splits one cycle or joins two. The identity has as many cycles as
// lines: no fewer rungs than lines - cycles can do, and any plan has the same parity.
int cycle_bound(std::span<const int> arrival);

}  // namespace unstuck::ladder
