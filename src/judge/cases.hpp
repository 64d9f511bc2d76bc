#pragma once

#include <string>
#include <string_view>

#include "kit/hunt/test_plan.hpp"
#include "kit/puzzle.hpp"

namespace unstuck::judge {

// The answer to an official input, with its moves when they are wanted.
Answer solved(const Puzzle& puzzle, std::string_view input, bool with_moves);

TestCase test_from(const Puzzle& puzzle, std::string input);

// A pasted input laid out as an online judge would give it. Throws InputError unless it is
// official.
std::string tidied_input(const Puzzle& puzzle, std::string_view text);

// Whether an input is short enough to print and to work by hand.
bool fits_on_screen(std::string_view input);

}  // namespace unstuck::judge
