// Runs a program on a problem's tests until one fails.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "judge/test_suite.hpp"
#include "judge/trial.hpp"

namespace unstuck::judge {

struct PassedTest {
    const Test* test;
    std::int64_t cpu_ms;
};

struct HuntResult {
    std::optional<Trial> failure{};  // the first in order, or the one after a near miss in time
    std::int64_t tests = 0;
    std::int64_t slowest_ms = 0;
    std::int64_t peak_bytes = 0;
    std::vector<PassedTest> passed{};  // of the standard rounds
};

// Runs the standard rounds, then further ones for as long as the budget lasts.
HuntResult hunt(Program& program, TestSuite& suite, const Options& options);

}  // namespace unstuck::judge
