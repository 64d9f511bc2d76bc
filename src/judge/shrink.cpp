#include "judge/shrink.hpp"

#include <algorithm>
#include <unordered_set>

namespace unstuck::judge {
namespace {

constexpr std::int64_t shrink_budget_ms = 20'000;  // by the clock: making steps takes time too
constexpr std::size_t most_shrink_runs = 5000;

// Nobody reads a huge input, so only its rough size matters, and a small gain is not worth a run.
bool gains_too_little(std::string_view from, std::string_view to) {
    constexpr std::size_t huge_bytes = 16 << 10;
    return from.size() > huge_bytes && to.size() > from.size() - from.size() / 100;
}

Trial smallest_failure(Trial failure, Program& program, Problem& problem, const Options& options) {
    const RunLimits limits = program.limits();
    const std::hash<std::string> hash;
    std::unordered_set<std::size_t> tried;
    const double deadline = options.clock() + shrink_budget_ms / 1000.0;
    while (options.clock() < deadline && tried.size() < most_shrink_runs) {
        options.on_progress({"shrinking", "입력 줄이는 중"}, tried.size(), 0);
        std::vector<std::string> inputs = problem.smaller(failure.test.input);
        std::erase_if(inputs, [&](const std::string& input) {
            return gains_too_little(failure.test.input, input) || tried.contains(hash(input));
        });
        const std::int64_t run_ms = std::max<std::int64_t>(failure.run.cpu_ms, 1);
        inputs.resize(std::min<std::size_t>(inputs.size(), 1 + shrink_budget_ms / run_ms));

        bool stepped = false;
        const std::vector<std::string_view> views(inputs.begin(), inputs.end());
        program.run(views, with_overtime(limits), [&](std::size_t index, Run run) {
            tried.insert(hash(inputs[index]));
            // An answer may cost a run of the reference, so it is asked for last.
            if (verdict_of_ending(run, limits).value_or(Verdict::wrong_answer) != failure.verdict)
                return true;
            const std::optional<std::string> answer = problem.answer(inputs[index]);
            if (!answer) return true;
            Test test{inputs[index], *answer, failure.test.origin};
            stepped = verdict_of(run, test, problem, limits) == failure.verdict &&
                      problem.vouches_for(test);
            if (stepped) failure = {std::move(test), std::move(run), failure.verdict};
            return !stepped;
        });
        if (!stepped) break;
    }
    return failure;
}

}  // namespace

Trial shrunk(const Trial& failure, Program& program, Problem& problem, const Options& options) {
    if (failure.verdict == Verdict::time_limit) return failure;
    Trial smallest = smallest_failure(failure, program, problem, options);
    if (smallest.run.is_shared) smallest = trial_of(program, problem, smallest.test);
    return smallest.verdict == failure.verdict ? smallest : failure;
}

}  // namespace unstuck::judge
