#include "judge/fix/screening.hpp"

#include <algorithm>

namespace unstuck::judge {
namespace {

constexpr std::int64_t screening_ms = 400;
constexpr std::size_t most_failing = 16;
constexpr std::size_t most_passing = 48;
constexpr std::int64_t empty_program_mib = 4;
constexpr std::int64_t most_globals_mib = 96;

}  // namespace

Screening::Screening(Program& program, const Test& witness, Verdict verdict, TestSuite& suite)
    : problem_(suite.problem()), failing_{&witness} {
    const bool is_endless = verdict == Verdict::time_limit;
    const Run run =
        run_alone(program, witness.input, {is_endless ? screening_ms : program.limits().cpu_ms});
    const std::int64_t start_ms = program.source().syntax == Syntax::java ? 250 : 70;
    witness_ms_ = run.ending == Ending::out_of_time ? 2 * start_ms : start_ms + 4 * run.cpu_ms;

    std::vector<const Test*> tests = suite.tiny_tests();
    std::erase_if(tests, [](const Test* test) { return is_made_up(test->origin); });
    std::size_t next = 0;
    std::int64_t spent_ms = 0;
    std::int64_t least_peak_bytes = run.peak_bytes;
    run_briefly(program, problem_, tests, screening_ms, [&](const Trial& trial) {
        const bool is_quick =
            trial.run.cpu_ms < screening_ms / 8 + (trial.run.is_shared ? 0 : start_ms);
        if (is_quick)
            (trial.verdict == Verdict::accepted ? passing_ : failing_).push_back(tests[next]);
        ++next;
        least_peak_bytes = std::min(least_peak_bytes, trial.run.peak_bytes);
        spent_ms += trial.run.cpu_ms;
        return spent_ms < 1500;
    });
    thin_out(failing_, most_failing);
    thin_out(passing_, most_passing);
    if (program.source().syntax == Syntax::cpp) allow_for_globals(least_peak_bytes);
}

// A run of an amalgamation first constructs the globals of every copy in it, at about 1 ms a MiB.
// They are in every run of the program, so its least peak bounds them. A very large peak is more
// likely a runaway stack.
void Screening::allow_for_globals(std::int64_t least_peak_bytes) {
    const std::int64_t globals_mib = least_peak_bytes / mebibyte - empty_program_mib;
    if (globals_mib <= 0 || globals_mib > most_globals_mib) return;
    const auto copies = std::min<std::int64_t>(most_globals_mib / globals_mib, largest_batch);
    most_copies_ = copies;
    witness_ms_ += 4 * copies * globals_mib;  // with room for edits that lengthen an array
}

Score Screening::score(Program& copy) const {
    // In turns, so that either kind of bad news comes early.
    std::vector<const Test*> tests;
    for (std::size_t nth = 0; nth < std::max(passing_.size(), failing_.size()); ++nth) {
        if (nth < passing_.size()) tests.push_back(passing_[nth]);
        if (nth + 1 < failing_.size()) tests.push_back(failing_[nth + 1]);
    }
    Score score{.mended = 1};
    std::size_t next = 0;
    run_briefly(copy, problem_, tests, screening_ms, [&](const Trial& trial) {
        const Test* test = tests[next++];
        const bool failed_before = std::ranges::count(failing_, test) > 0;
        if (trial.verdict == Verdict::time_limit) {
            // Without a bad prune it may be slow, which the whole hunt will tell. But not on a
            // test hardly longer than the witness.
            score.broken += test->input.size() <= witness().input.size() ? 1 : 0;
            return false;
        }
        if (trial.verdict == Verdict::accepted) {
            score.mended += failed_before ? 1 : 0;
        } else if (!failed_before) {
            ++score.broken;
        } else if (score.still_failing == nullptr) {
            score.still_failing = test;
        }
        return score.broken == 0;
    });
    return score;
}

}  // namespace unstuck::judge
