// CSV for spreadsheets: a byte order mark so that Korean survives, and no cell that is a formula.
#pragma once

#include <string>

#include "judge/judgement.hpp"

namespace unstuck::report {

// A study group's rows also have their folder and their problem.
std::string csv_header(bool is_study = false);
std::string csv_row(const judge::Judgement& judgement, Language language);

}  // namespace unstuck::report
