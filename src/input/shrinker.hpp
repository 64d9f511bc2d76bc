#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/shape.hpp"

namespace unstuck::input {

// Valid inputs that are strictly smaller, boldest first, with counts and lists still in step.
std::vector<std::string> smaller_inputs(const Shape& shape, std::string_view input);

}  // namespace unstuck::input
