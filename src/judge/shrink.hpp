#pragma once

#include "judge/options.hpp"
#include "judge/trial.hpp"

namespace unstuck::judge {

// Takes the problem's steps to smaller inputs for as long as the verdict stays the same.
// A time-out is returned as it is: every try would cost the whole limit.
Trial shrunk(Trial failure, Program& program, Problem& problem, const Options& options);

}  // namespace unstuck::judge
