// The requests that run a learner's program.
#pragma once

#include "browser/host.hpp"

namespace unstuck::browser {

Json judge_program(const Message& request);
// On one input of the learner's choice.
Json run_program(const Message& request);
// Its steps on an input that it has failed.
Json trace_program(const Message& request);

}  // namespace unstuck::browser
