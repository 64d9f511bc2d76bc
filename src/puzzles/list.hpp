#pragma once

#include <string_view>
#include <vector>

#include "kit/puzzle.hpp"

namespace unstuck {

const std::vector<Puzzle>& all_puzzles();

// By name or problem number. Throws Failure, with the choices.
const Puzzle& find_puzzle(std::string_view name);

}  // namespace unstuck
