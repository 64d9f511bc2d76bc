#pragma once

#include <string>

#include "kit/puzzle.hpp"

namespace unstuck::exporting {

// For Kattis, without the samples, which it adds. English only: a legacy package has one name,
// and the usual templates have no Hangul.
std::string latex_statement(const Puzzle& puzzle);

// For DOMjudge, which imports no LaTeX: one page in English and Korean, with the example.
std::string html_statement(const Puzzle& puzzle, int example_answer);

}  // namespace unstuck::exporting
