#include "judge/trial.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace unstuck::judge {
namespace {

bool allocation_failed(const Run& run) {
    return holds_any(run.errors, {"MemoryError", "std::bad_alloc", "heap out of memory"});
}

}  // namespace

RunOptions with_overtime(const RunLimits& limits) { return {limits.cpu_ms + limits.cpu_ms / 2}; }

std::optional<Verdict> verdict_of_ending(const Run& run, const RunLimits& limits) {
    if (run.ending == Ending::out_of_memory) return Verdict::memory_limit;
    if (run.ending == Ending::flooded) return Verdict::output_limit;
    if (!run.succeeded() && allocation_failed(run)) return Verdict::memory_limit;
    if (run.ending == Ending::asleep || run.cpu_ms > limits.cpu_ms) return Verdict::time_limit;
    if (!run.succeeded()) return Verdict::runtime_error;
    return std::nullopt;
}

Verdict verdict_of(const Run& run, const Test& test, Problem& problem, const RunLimits& limits) {
    if (const auto verdict = verdict_of_ending(run, limits)) return *verdict;
    return problem.accepts(test, run.output) ? Verdict::accepted : Verdict::wrong_answer;
}

void run_tests(Program& program, Problem& problem, std::span<const Test> tests,
               const std::function<bool(Trial)>& on_trial) {
    const RunLimits limits = program.limits();
    std::vector<std::string_view> inputs;
    for (const Test& test : tests) inputs.push_back(test.input);
    const auto judged = [&](const Test& test, Run run) {
        const Verdict verdict = verdict_of(run, test, problem, limits);
        return Trial{test, std::move(run), verdict};
    };
    for (std::size_t next = 0; next < tests.size();) {
        std::optional<Trial> near_miss;
        program.run(std::span(inputs).subspan(next), with_overtime(limits), [&](auto, Run run) {
            Trial trial = judged(tests[next++], std::move(run));
            if (!trial.is_near_miss()) return on_trial(std::move(trial));
            near_miss = std::move(trial);
            return false;
        });
        if (!near_miss) return;
        constexpr int reruns = 2;
        for (int rerun = 0; rerun < reruns && near_miss->is_near_miss(); ++rerun) {
            const Test& test = tests[next - 1];
            near_miss = judged(test, run_alone(program, test.input, with_overtime(limits)));
        }
        if (!on_trial(std::move(*near_miss))) return;
    }
}

Run run_alone(Program& program, std::string_view input, const RunOptions& options) {
    Run result;
    program.run({&input, 1}, options, [&](auto, Run run) {
        result = std::move(run);
        return false;
    });
    return result;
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
