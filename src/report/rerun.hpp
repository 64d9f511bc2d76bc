#pragma once

#include <string>

#include "judge/judgement.hpp"
#include "judge/options.hpp"
#include "kit/puzzle.hpp"

namespace unstuck::judge {

// Says how to judge `source` on just this input. A short input is part of the command; a long one
// is saved in the user's cache folder, since the source's folder is never changed.
Text rerun_advice(const Puzzle& puzzle, const std::string& source, const Options& options,
                  const std::string& input);

}  // namespace unstuck::judge
