// Branch and bound over the turns in order: the method for official sizes.
//
// It is the plain search with three additions. A target is skipped when its counting bound cannot
// beat the best plan. The most promising target comes first, so a good plan appears early. And of
// the hits between eggs that can never break, only one is tried: the positions after them differ
// in nothing that the rules will ever look at.
#pragma once

#include <span>

#include "puzzles/eggs/search/plan.hpp"

namespace unstuck::eggs::search {

// At most 8 eggs, with values up to 2,000.
bool fits_turn_search(std::span<const Egg> eggs);

// An optimal plan for eggs that fit: in microseconds as a rule, in a millisecond at worst.
Plan search_turns(std::span<const Egg> eggs);

}  // namespace unstuck::eggs::search
