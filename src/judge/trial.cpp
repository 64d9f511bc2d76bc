#include "judge/trial.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace unstuck::judge {
namespace {

bool ran_out_of_memory(const Run& run) {
    return run.ending == Ending::out_of_memory ||
           (!run.succeeded() &&
            holds_any(run.errors, {"MemoryError", "std::bad_alloc", "heap out of memory"}));
}

Trial judged(const Test& test, Run run, Problem& problem, const RunLimits& limits) {
    const Verdict verdict = verdict_of(run, test, problem, limits);
    return {test, std::move(run), verdict};
}

// Room for twice the answer, since blanks and digits may differ.
RunOptions with_room_for(const Test& test, RunOptions options) {
    options.output_bytes =
        std::max<std::int64_t>(options.output_bytes, 2 * std::ssize(test.answer));
    return options;
}

}  // namespace

RunOptions with_overtime(const RunLimits& limits) { return {limits.cpu_ms + limits.cpu_ms / 2}; }

bool is_skipped(const Run& run, const RunLimits& limits) {
    return run.ending == Ending::unsupported || (limits.are_advice && ran_out_of_memory(run));
}

std::optional<Verdict> verdict_of_ending(const Run& run, const RunLimits& limits) {
    if (is_skipped(run, limits)) return Verdict::accepted;
    if (ran_out_of_memory(run)) return Verdict::memory_limit;
    if (run.ending == Ending::flooded) return Verdict::output_limit;
    if (is_time_out(run)) return Verdict::time_limit;
    if (run.cpu_ms > limits.cpu_ms && !limits.are_advice) return Verdict::time_limit;
    if (!run.succeeded()) return Verdict::runtime_error;
    return std::nullopt;
}

Verdict verdict_of(const Run& run, const Test& test, Problem& problem, const RunLimits& limits) {
    if (const auto verdict = verdict_of_ending(run, limits)) return *verdict;
    return !test.has_answer || problem.accepts(test, run.output) ? Verdict::accepted
                                                                 : Verdict::wrong_answer;
}

void run_tests(Program& program, Problem& problem, std::span<const Test> tests,
               const std::function<bool(Trial)>& on_trial) {
    const RunLimits limits = program.limits();
    std::vector<std::string_view> inputs;
    RunOptions options = with_overtime(limits);
    for (const Test& test : tests) {
        inputs.push_back(test.input);
        options = with_room_for(test, options);
    }
    bool is_known_slow = false;  // then a second near miss is not worth the wait
    const auto needs_rerun = [&](const Trial& trial) {
        return (trial.is_near_miss() && !is_known_slow) ||
               (trial.run.is_shared && trial.verdict != Verdict::accepted);
    };
    for (std::size_t next = 0; next < tests.size();) {
        std::optional<Trial> unsure;
        program.run(std::span(inputs).subspan(next), options, [&](auto, Run run) {
            Trial trial = judged(tests[next++], std::move(run), problem, limits);
            if (!needs_rerun(trial)) return on_trial(std::move(trial));
            unsure = std::move(trial);
            return false;
        });
        if (!unsure) return;
        constexpr int reruns = 2;
        for (int rerun = 0; rerun < reruns && needs_rerun(*unsure); ++rerun) {
            unsure = trial_of(program, problem, tests[next - 1]);
        }
        is_known_slow |= unsure->is_near_miss();
        if (!on_trial(std::move(*unsure))) return;
    }
}

void run_briefly(Program& program, Problem& problem, std::span<const Test* const> tests,
                 std::int64_t cpu_ms, const std::function<bool(Trial)>& on_trial) {
    std::vector<std::string_view> inputs;
    RunOptions options{cpu_ms};
    for (const Test* test : tests) {
        inputs.push_back(test->input);
        options = with_room_for(*test, options);
    }
    program.run(inputs, options, [&](std::size_t index, Run run) {
        return on_trial(judged(*tests[index], std::move(run), problem, program.limits()));
    });
}

Trial trial_of(Program& program, Problem& problem, const Test& test) {
    const RunLimits limits = program.limits();
    const RunOptions options = with_room_for(test, with_overtime(limits));
    return judged(test, run_alone(program, test.input, options), problem, limits);
}

bool fits_on_screen(std::string_view input) {
    constexpr std::size_t most_lines = 32;
    constexpr std::size_t most_line_bytes = 160;
    if (input.size() > most_lines * most_line_bytes) return false;
    const std::vector<std::string_view> lines = lines_of(input);
    return lines.size() <= most_lines &&
           std::ranges::all_of(lines, [](auto line) { return line.size() <= most_line_bytes; });
}

}  // namespace unstuck::judge
