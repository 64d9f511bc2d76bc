#include "judge/hunt.hpp"

#include <algorithm>

namespace unstuck::judge {
namespace {

// Returns whether the trial passed.
bool record(HuntResult& result, Trial trial) {
    ++result.tests;
    result.slowest_ms = std::max(result.slowest_ms, trial.run.cpu_ms);
    result.peak_bytes = std::max(result.peak_bytes, trial.run.peak_bytes);
    if (trial.verdict == Verdict::accepted) return true;
    result.failure = std::move(trial);
    return false;
}

void run_standard_round(Program& program, Problem& problem, std::span<const Test> tests,
                        const Options& options, HuntResult& result) {
    // "Slightly slow" would be poor advice if a later test showed something worse.
    std::optional<HuntResult> at_near_miss;
    const std::size_t total = result.tests + tests.size();
    const Test* test = tests.data();
    run_tests(program, problem, tests, [&](Trial trial) {
        const PassedTest passed{test++, trial.run.cpu_ms};
        options.on_progress({"testing", "채점 중"}, result.tests + 1, total);
        if (record(result, std::move(trial))) {
            result.passed.push_back(passed);
            return true;
        }
        if (at_near_miss || !result.failure->is_near_miss()) return false;
        at_near_miss = result;
        result.failure.reset();
        return true;
    });
    if (at_near_miss && !result.failure) result = std::move(*at_near_miss);
}

}  // namespace

HuntResult hunt(Program& program, TestSuite& suite, const Options& options) {
    const double deadline = options.clock() + (options.only_case ? 0 : options.budget_seconds);
    Problem& problem = suite.problem();
    HuntResult result;
    int round = 0;
    for (; round < suite.rounds() && !result.failure; ++round) {
        run_standard_round(program, problem, suite.round(round), options, result);
    }
    for (; !result.failure && options.clock() < deadline; ++round) {
        const std::vector<Test> tests = problem.tests(options.seed, round);
        if (tests.empty()) break;
        run_tests(program, problem, tests, [&](Trial trial) {
            options.on_progress({"testing", "채점 중"}, result.tests + 1, 0);
            return record(result, std::move(trial)) && options.clock() < deadline;
        });
    }
    return result;
}

}  // namespace unstuck::judge
