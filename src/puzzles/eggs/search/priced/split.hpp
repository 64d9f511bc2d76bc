// Fractional branching: splits a set of games where its best fractional game is undecided. Each
// game falls on exactly one side, so where the split is made matters only for speed.
#pragma once

#include <optional>
#include <span>

#include "puzzles/eggs/search/priced/priced_bound.hpp"

namespace unstuck::eggs::search {

// Narrows `branch` to the likelier side and returns the other, or nothing if no egg has a choice
// of turns left.
std::optional<Branch> split(std::span<const Egg> eggs, Branch& branch);

}  // namespace unstuck::eggs::search
