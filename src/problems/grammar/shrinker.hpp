#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problems/grammar/grammar.hpp"

namespace unstuck::grammar {

// Valid inputs that are strictly smaller, boldest first, with counts and lists still in step.
std::vector<std::string> smaller_inputs(const Grammar& grammar, std::string_view input);

}  // namespace unstuck::grammar
