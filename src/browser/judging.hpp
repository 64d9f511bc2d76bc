// The requests that run a learner's program.
#pragma once

#include "browser/host.hpp"

namespace unstuck::browser {

Json judge_program(const Json& request);
// On one input of the learner's choice.
Json run_program(const Json& request);

}  // namespace unstuck::browser
