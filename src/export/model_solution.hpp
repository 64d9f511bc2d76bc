// The programs in each puzzle's assets/solutions.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kit/puzzle.hpp"

namespace unstuck::exporting {

// In the programming language that a file name's extension stands for. Throws Failure for an
// extension that stands for none of ours.
std::string model_solution(const Puzzle& puzzle, std::string_view extension, Language comments);

// In every programming language, with the comments in either language.
std::vector<std::string> every_model_solution(const Puzzle& puzzle);

}  // namespace unstuck::exporting
