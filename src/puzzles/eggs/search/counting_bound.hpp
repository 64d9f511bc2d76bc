// Counting and parity bounds.
#pragma once

#include <span>

#include "unstuck/eggs.hpp"

namespace unstuck::eggs::search {

// When the lightest egg breaks the toughest, every hit breaks both of its eggs, so of an odd
// number one is left over. Otherwise this is the number of eggs. O(N).
int parity_bound(std::span<const Egg> eggs);

// An egg's own turn costs it at most the heaviest other weight. The rest of its durability, its
// need, must come from the turns of others, and each turn serves one target. So the eggs that
// break need no more turns, and no more weight, than the tray holds. The k smallest needs are the
// cheapest k in both respects: if they do not fit, no k eggs break. O(N log N).
int counting_bound(std::span<const Egg> eggs);

}  // namespace unstuck::eggs::search
