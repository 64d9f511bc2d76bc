// The commands that a report offers as the next step.
#pragma once

#include <string>

#include "native/options.hpp"
#include "unstuck/text.hpp"

namespace unstuck::cli {

// "unstuck judge ...", up to its --case. `problem` is the words that name the problem.
std::string judge_command(const native::Words& problem, const std::string& source,
                          const native::Options& options, bool hint);

// That command on just this input. A short input is part of it; a long one is saved in the user's
// cache folder, since the source's folder is never changed.
Text rerun_command(const std::string& command, const std::string& input);

// Saves the patch in the same way.
Text patch_command(const std::string& source, const std::string& patch);

}  // namespace unstuck::cli
