// What to try next, for a program that ends but takes too long.
#pragma once

#include <optional>

#include "judge/trial.hpp"

namespace unstuck::judge {

// How its time grows beside the plain method's work. Takes up to about two seconds.
std::optional<Remark> growth_remark(Program& program, Problem& problem);

// How it fares under PyPy on the test that it was too slow for. Takes up to four seconds.
std::optional<Remark> other_runtime_remark(const Trial& time_out, Program& program,
                                           Problem& problem);

}  // namespace unstuck::judge
