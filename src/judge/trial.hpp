// A program on a test, and the verdict on it.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "judge/problem.hpp"
#include "judge/program.hpp"

namespace unstuck::judge {

enum class Verdict {
    accepted,
    wrong_answer,
    time_limit,
    memory_limit,
    output_limit,
    runtime_error,
    compile_error,
    doubtful,  // of a program, never of one run
};

struct Trial {
    Test test;
    Run run;
    Verdict verdict;

    // Over the time limit, but it ran to its end.
    [[nodiscard]] bool is_near_miss() const {
        return verdict == Verdict::time_limit && run.succeeded();
    }
};

// Lets a program run on past its limit, to tell a near miss from a plain one.
RunOptions with_overtime(const RunLimits& limits);

// Whether the platform, and not the program, kept the run from its end.
bool is_skipped(const Run& run, const RunLimits& limits);

// The verdict that a run earns whatever it printed; nothing when its output decides. A run that
// is skipped counts as accepted.
std::optional<Verdict> verdict_of_ending(const Run& run, const RunLimits& limits);
Verdict verdict_of(const Run& run, const Test& test, Problem& problem, const RunLimits& limits);

// Runs the tests in order for as long as `on_trial` returns true. A failure in a shared process and
// a near miss in time are run again, alone, before they are passed on.
void run_tests(Program& program, Problem& problem, std::span<const Test> tests,
               const std::function<bool(Trial)>& on_trial);

// The same, but each run is stopped after `cpu_ms`, which counts as a time-out, and none is
// repeated.
void run_briefly(Program& program, Problem& problem, std::span<const Test* const> tests,
                 std::int64_t cpu_ms, const std::function<bool(Trial)>& on_trial);

// One test, alone and in a fresh process.
Trial trial_of(Program& program, Problem& problem, const Test& test);

// Whether an input is short enough to print and to work by hand.
bool fits_on_screen(std::string_view input);

}  // namespace unstuck::judge
