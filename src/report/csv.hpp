// CSV for spreadsheets: a byte order mark so that Korean survives, and no cell that is a formula.
#pragma once

#include <string>

#include "judge/judgement.hpp"

namespace unstuck::report {

std::string csv_header();
std::string csv_row(const judge::Judgement& judgement, Language language);

}  // namespace unstuck::report
