// "Will brute force pass?", as text or JSON.
#pragma once

#include <string>
#include <string_view>

#include "kit/puzzle.hpp"

namespace unstuck::explain {

std::string forecast_text(const Puzzle& puzzle, std::string_view input, Language language);
std::string forecast_json(const Puzzle& puzzle, std::string_view input);

}  // namespace unstuck::explain
