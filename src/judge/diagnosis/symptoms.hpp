// What one failing run shows by itself.
#pragma once

#include <vector>

#include "judge/trial.hpp"

namespace unstuck::judge {

std::vector<Remark> symptoms_of(const Trial& failure, const Program& program,
                                const ProblemInfo& problem);

// Whether the output has lines before those that hold its answer.
bool has_extra_lines(const Trial& failure);
Remark extra_output_remark();

// Runs a quick failure again a few times, and speaks up when the program then does something else.
std::optional<Remark> changing_answer(const Trial& failure, Program& program, Problem& problem);

}  // namespace unstuck::judge
