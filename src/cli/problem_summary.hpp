#pragma once

#include "problems/outside/problem_files.hpp"

namespace unstuck::cli {

// What `show` says of a problem from outside.
Text problem_summary(const problems::ProblemFiles& files);

}  // namespace unstuck::cli
