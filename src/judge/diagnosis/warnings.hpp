#pragma once

#include <vector>

#include "judge/hunt.hpp"

namespace unstuck::judge {

// What may still go wrong on another judge, and what limits the worth of the verdict.
std::vector<Remark> warnings_after(const HuntResult& result, Program& program, Problem& problem,
                                   const Options& options);

}  // namespace unstuck::judge
