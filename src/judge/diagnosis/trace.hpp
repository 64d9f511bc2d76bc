// What a program did on one input, step by step.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "judge/trial.hpp"

namespace unstuck::judge {

struct Step {
    int line;                                                   // from 1
    std::int64_t skipped_before = 0;                            // steps that were not recorded
    std::vector<std::pair<std::string, std::string>> values{};  // what it set, by name
};

struct Trace {
    std::vector<Step> steps;
    std::string source;
};

// Or why there is none.
std::variant<Trace, Text> trace_of(Program& program, const Trial& failure);

}  // namespace unstuck::judge
