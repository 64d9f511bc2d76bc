// Inputs that hold several cases: after their count, or up to a sentinel or the end of the file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/shape.hpp"

namespace unstuck::input {

// Each case as a legal input of its own; nothing unless there are several, and each is legal alone.
std::vector<std::string> single_cases(const Shape& shape, std::string_view input);

// Legal inputs with some of the cases: each alone, each two, and then parts of a longer list.
std::vector<std::string> with_fewer_cases(const Shape& shape, std::string_view input);

}  // namespace unstuck::input
