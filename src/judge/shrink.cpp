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

class Shrinking {
public:
    Shrinking(Program& program, Problem& problem, const Options& options)
        : program_(program), problem_(problem), options_(options) {}

    // With `is_wary`, the problem must vouch for every step.
    Trial smallest(Trial failure, bool is_wary) {
        tried_.clear();
        const double deadline = options_.clock() + shrink_budget_ms / 1000.0;
        while (options_.clock() < deadline && tried_.size() < most_shrink_runs) {
            options_.on_progress({"shrinking", "입력 줄이는 중"}, tried_.size(), 0);
            const std::vector<std::string> inputs = untried_steps(failure);
            std::optional<Trial> next;
            // A bold step often works, so the first few are tried before the many.
            for (std::size_t first = 0, count = 4; !next && first < inputs.size(); count *= 3) {
                const std::size_t end = std::min(first + count, inputs.size());
                next =
                    first_failure({inputs.begin() + first, inputs.begin() + end}, failure, is_wary);
                first = end;
            }
            if (!next) break;
            failure = std::move(*next);
        }
        return failure;
    }

private:
    std::vector<std::string> untried_steps(const Trial& failure) {
        std::vector<std::string> inputs = problem_.smaller(failure.test.input);
        std::erase_if(inputs, [&](const std::string& input) {
            return gains_too_little(failure.test.input, input) || tried_.contains(hash_(input));
        });
        const std::int64_t run_ms = std::max<std::int64_t>(failure.run.cpu_ms, 1);
        inputs.resize(std::min<std::size_t>(inputs.size(), 1 + shrink_budget_ms / run_ms));
        return inputs;
    }

    std::optional<Trial> first_failure(const std::vector<std::string_view>& inputs,
                                       const Trial& failure, bool is_wary) {
        const RunLimits limits = program_.limits();
        const auto answers = failure.test.has_answer
                                 ? problem_.answers(inputs)
                                 : std::vector<std::optional<std::string>>(inputs.size(), "");
        std::optional<Trial> found;
        program_.run(inputs, with_overtime(limits), [&](std::size_t index, Run run) {
            tried_.insert(hash_(inputs[index]));
            if (!answers[index]) return true;
            Test test{.input = std::string(inputs[index]),
                      .answer = *answers[index],
                      .origin = failure.test.origin,
                      .has_answer = failure.test.has_answer,
                      .group = failure.test.group};
            if (verdict_of(run, test, problem_, limits) == failure.verdict &&
                (!is_wary || problem_.vouches_for(test)))
                found = {std::move(test), std::move(run), failure.verdict};
            return !found;
        });
        return found;
    }

    Program& program_;
    Problem& problem_;
    const Options& options_;
    std::hash<std::string_view> hash_;
    std::unordered_set<std::size_t> tried_;
};

}  // namespace

Trial shrunk(const Trial& failure, Program& program, Problem& problem, const Options& options) {
    if (failure.verdict == Verdict::time_limit || failure.test.is_shrunk) return failure;
    // Vouching is dear, and only the input that is shown needs it.
    Shrinking shrinking(program, problem, options);
    Trial smallest = shrinking.smallest(failure, false);
    if (smallest.test.input != failure.test.input && !problem.vouches_for(smallest.test))
        smallest = shrinking.smallest(failure, true);
    if (smallest.run.is_shared) smallest = trial_of(program, problem, smallest.test);
    return smallest.verdict == failure.verdict ? smallest : failure;
}

}  // namespace unstuck::judge
