// "Will brute force pass?", as text or JSON.
#pragma once

#include <string>

#include "kit/puzzle.hpp"

namespace unstuck::explain {

std::string forecast_text(const Puzzle& puzzle, const Case& checked, Language language);
std::string forecast_json(const Puzzle& puzzle, const Case& checked);

}  // namespace unstuck::explain
