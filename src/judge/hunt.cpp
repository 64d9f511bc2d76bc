#include "judge/hunt.hpp"

#include <algorithm>

#include "judge/comparison.hpp"
#include "kit/digest.hpp"

namespace unstuck::judge {
namespace {

// Returns whether to go on.
bool record(HuntResult& result, Trial trial, const Program& program, Problem& problem) {
    if (is_skipped(trial.run, program.limits())) {
        add_loss(result.evidence.losses,
                 {"tests-skipped",
                  {"they cannot be run here, for want of stack, memory or a library feature",
                   "스택, 메모리, 라이브러리 기능의 한계 때문에 여기서는 실행할 수 없습니다"}});
        return true;
    }
    const bool passed = trial.verdict == Verdict::accepted;
    if (const auto doubt = passed ? std::nullopt : problem.doubt_about(trial.test)) {
        add_loss(result.evidence.losses, *doubt);
        return true;
    }
    result.evidence.add(trial.test);
    if (passed && !trial.test.has_answer)
        result.unchecked_outputs[digest_of(trial.test.input)] =
            digest_of(without_trailing_blanks(trial.run.output));
    result.slowest_ms = std::max(result.slowest_ms, trial.run.cpu_ms);
    result.peak_bytes = std::max(result.peak_bytes, trial.run.peak_bytes);
    if (passed)
        result.is_spaced_oddly |= differ_in_spacing_only(trial.run.output, trial.test.answer);
    if (!passed) result.failure = std::move(trial);
    return passed;
}

std::span<const Test> enter(const Round& round, HuntResult& result) {
    for (const Loss& loss : round.losses) add_loss(result.evidence.losses, loss);
    for (const Remark& caveat : round.caveats) {
        if (std::ranges::count(result.caveats, caveat.id, &Remark::id) == 0)
            result.caveats.push_back(caveat);
    }
    return round.tests;
}

void run_standard_round(Program& program, Problem& problem, std::span<const Test> tests,
                        const Options& options, HuntResult& result) {
    // "Slightly slow" would be poor advice if a later test showed something worse.
    std::optional<HuntResult> at_near_miss;
    const std::size_t total = result.evidence.tests() + tests.size();
    const Test* test = tests.data();
    run_tests(program, problem, tests, [&](Trial trial) {
        const PassedTest passed{test++, trial.run.cpu_ms};
        options.on_progress({"testing", "채점 중"}, result.evidence.tests() + 1, total);
        if (trial.verdict == Verdict::accepted) result.passed.push_back(passed);
        if (record(result, std::move(trial), program, problem)) return true;
        if (at_near_miss || !result.failure->is_near_miss()) return false;
        at_near_miss = result;
        result.failure.reset();
        return true;
    });
    if (at_near_miss && (!result.failure || result.failure->is_near_miss()))
        result = std::move(*at_near_miss);
}

// A program whose answer varies may pass a handful of tests by luck. One that is wrong once in
// three runs passes twenty less than once in a thousand times.
void repeat_few_tests(Program& program, Problem& problem, HuntResult& result) {
    constexpr std::size_t enough_runs = 20;
    std::vector<Test> again;
    std::int64_t ms_left = 400;
    for (std::size_t run = result.passed.size(); run > 0 && run < enough_runs; ++run) {
        const auto [test, cpu_ms] = result.passed[run % result.passed.size()];
        if (test->cost == Cost::tiny && cpu_ms < ms_left) {
            ms_left -= cpu_ms;
            again.push_back(*test);
        }
    }
    run_tests(program, problem, again, [&](Trial trial) {
        if (trial.verdict == Verdict::wrong_answer && problem.vouches_for(trial.test))
            result.failure = std::move(trial);
        return !result.failure;
    });
}

}  // namespace

HuntResult hunt(Program& program, TestSuite& suite, const Options& options) {
    const double deadline = options.clock() + (options.only_case ? 0 : options.budget_seconds);
    Problem& problem = suite.problem();
    HuntResult result;
    int round = 0;
    for (; round < suite.rounds() && !result.failure; ++round) {
        run_standard_round(program, problem, enter(suite.whole_round(round), result), options,
                           result);
    }
    if (!result.failure && !options.only_case) repeat_few_tests(program, problem, result);
    for (; !result.failure && options.clock() < deadline; ++round) {
        const Round more = problem.tests(options.seed, round);
        if (more.tests.empty()) break;
        run_tests(program, problem, enter(more, result), [&](Trial trial) {
            options.on_progress({"testing", "채점 중"}, result.evidence.tests() + 1, 0);
            return record(result, std::move(trial), program, problem) && options.clock() < deadline;
        });
    }
    return result;
}

std::optional<Trial> hunt_past_time_out(Program& program, TestSuite& suite,
                                        std::int64_t tests_passed, const Options& options) {
    constexpr std::int64_t brief_ms = 400;
    const double deadline = options.clock() + 3;
    Problem& problem = suite.problem();
    std::vector<const Test*> tests = suite.tiny_tests();
    tests.erase(tests.begin(),
                tests.begin() + std::min<std::int64_t>(tests_passed, std::ssize(tests)));
    std::optional<Trial> found;
    int time_outs = 0;
    run_briefly(program, problem, tests, brief_ms, [&](const Trial& trial) {
        time_outs += trial.verdict == Verdict::time_limit ? 1 : 0;
        const bool is_wrong =
            trial.verdict == Verdict::wrong_answer || trial.verdict == Verdict::runtime_error;
        if (is_wrong && !is_made_up(trial.test.origin)) found = trial;
        return !found && time_outs < 4 && options.clock() < deadline;
    });
    if (!found || !problem.vouches_for(found->test)) return std::nullopt;
    const Trial confirmed = trial_of(program, problem, found->test);
    return confirmed.verdict == found->verdict ? std::optional(confirmed) : std::nullopt;
}

}  // namespace unstuck::judge
