// CSV for spreadsheets: a byte order mark so that Korean survives, and no cell that is a formula.
#pragma once

#include <string>

#include "judge/judgement.hpp"
#include "kit/puzzle.hpp"

namespace unstuck::judge {

std::string csv_header();
std::string csv_row(const Puzzle& puzzle, const Judgement& judgement, Language language);

}  // namespace unstuck::judge
