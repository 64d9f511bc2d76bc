// What the branches off the penguin's block look like, and what follows from that.
#pragma once

#include <vector>

#include "puzzles/penguin/picture/outline.hpp"

namespace unstuck::penguin::picture {

// A row for each branch that is drawn, under a row of headings.
std::vector<std::vector<Text>> branch_table(const Outline& outline);

// "N - 1 - d1 - d2 = 13 - 1 - 2 - 3 = 7".
Text sum_text(const Ice& ice, const Outline& outline);

}  // namespace unstuck::penguin::picture
