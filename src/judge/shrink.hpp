#pragma once

#include "judge/program.hpp"

namespace unstuck::judge {

// Takes the puzzle's steps to smaller inputs for as long as the verdict stays the same.
// A time-out is returned as it is: every try would cost the whole limit.
Trial shrunk(Trial failure, Program& program, const Puzzle& puzzle, const Options& options);

}  // namespace unstuck::judge
