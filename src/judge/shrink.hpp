#pragma once

#include "judge/options.hpp"
#include "judge/trial.hpp"

namespace unstuck::judge {

// Takes the problem's steps to smaller inputs for as long as the verdict stays the same. The result
// has failed alone, in a fresh process.
// A time-out is returned as it is: every try would cost the whole limit.
Trial shrunk(const Trial& failure, Program& program, Problem& problem, const Options& options);

}  // namespace unstuck::judge
