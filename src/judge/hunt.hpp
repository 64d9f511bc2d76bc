// Runs a program on the puzzle's tests until one fails.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "judge/program.hpp"

namespace unstuck::judge {

struct Hunt {
    std::optional<Trial> failure{};  // the first in order, or the one after a near miss in time
    std::int64_t tests = 0;
    std::int64_t slowest_ms = 0;
    std::int64_t peak_bytes = 0;
    std::vector<std::int64_t> passed_ms{};  // the time of each first-round test that passed
};

// Runs all of `first_round`, then further rounds for as long as the budget lasts.
Hunt hunt(Program& program, const TestPlan& test_plan, const std::vector<TestCase>& first_round,
          const Options& options);

}  // namespace unstuck::judge
