#pragma once

#include <string_view>

#include "kit/rules.hpp"

namespace unstuck {

// Reads the "moves" of a JSON object, or a bare array of moves. Throws InputError.
Plan read_plan_json(std::string_view text, std::string_view puzzle_name, const Rules& rules);

}  // namespace unstuck
