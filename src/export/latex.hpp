#pragma once

#include <string>

#include "kit/puzzle.hpp"

namespace unstuck::exporting {

// The statement for a problem package, without the samples, which the judge adds.
std::string latex_statement(const Puzzle& puzzle, Language language);

}  // namespace unstuck::exporting
