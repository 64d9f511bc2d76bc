#pragma once

#include "problems/disk/loading.hpp"

namespace unstuck::cli {

// What `show` says of a problem from outside.
Text problem_summary(const problems::Bundle& bundle);

}  // namespace unstuck::cli
