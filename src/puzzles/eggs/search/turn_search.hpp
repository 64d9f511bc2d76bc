// Branch and bound over the turns in order: the method for a handful of eggs.
//
// It is the plain search with two additions. Targets that waste the least weight come first, so
// a good plan appears early, and a position is left once the counting bound shows that it cannot
// beat that plan. The order drops nothing, so the result is exact whenever the search ends.
#pragma once

#include <cstdint>
#include <span>

#include "puzzles/eggs/search/plan.hpp"

namespace unstuck::eggs::search {

inline constexpr int turn_search_eggs = 16;

struct TurnSearchResult {
    Plan plan{};
    bool optimal = false;
};

// Takes at most `turn_search_eggs` eggs. Once it has a plan, it gives up after `position_budget`
// positions of about 0.1 microseconds each.
TurnSearchResult search_turns(std::span<const Egg> eggs, std::int64_t position_budget);

}  // namespace unstuck::eggs::search
