// Runs a program on a problem's tests until one fails.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "judge/evidence.hpp"
#include "judge/test_suite.hpp"
#include "judge/trial.hpp"

namespace unstuck::judge {

struct PassedTest {
    const Test* test;
    std::int64_t cpu_ms;
};

struct HuntResult {
    std::optional<Trial> failure{};  // the first in order, or the one after a near miss in time
    Evidence evidence{};
    std::vector<Remark> caveats{};                           // of the rounds that it reached
    std::map<std::string, std::string> unchecked_outputs{};  // as in Judgement
    bool is_spaced_oddly = false;  // some right output is laid out unlike its answer
    std::int64_t slowest_ms = 0;
    std::int64_t peak_bytes = 0;
    std::vector<PassedTest> passed{};  // of the standard rounds
};

// Runs the standard rounds, then further ones for as long as the budget lasts. A failure on a test
// that the problem does not vouch for is a loss.
HuntResult hunt(Program& program, TestSuite& suite, const Options& options);

// A wrong answer or a crash on a tiny test, which teaches more than the time-out that came first.
// It looks for about three seconds.
std::optional<Trial> hunt_past_time_out(Program& program, TestSuite& suite,
                                        std::int64_t tests_passed, const Options& options);

}  // namespace unstuck::judge
