#include "judge/shrink.hpp"

#include <algorithm>
#include <unordered_set>

#include "judge/cases.hpp"

namespace unstuck::judge {
namespace {

constexpr std::int64_t shrink_budget_ms = 30'000;  // of the program's CPU time
constexpr std::size_t most_shrink_runs = 5000;

// Nobody reads a huge input, so only its rough size matters, and a small gain is not worth a run.
bool gains_too_little(std::string_view from, std::string_view to) {
    constexpr std::size_t huge_bytes = 16 << 10;
    return from.size() > huge_bytes && to.size() > from.size() - from.size() / 100;
}

}  // namespace

Trial shrunk(Trial failure, Program& program, const Puzzle& puzzle, const Options& options) {
    if (failure.verdict == Verdict::time_limit) return failure;
    const std::hash<std::string> hash;
    std::unordered_set<std::size_t> tried;
    std::int64_t spent_ms = 0;
    while (spent_ms < shrink_budget_ms && tried.size() < most_shrink_runs) {
        if (options.on_progress)
            options.on_progress({"shrinking", "입력 줄이는 중"}, tried.size(), 0);
        std::vector<std::string> inputs = puzzle.test_plan().smaller(failure.test.input);
        std::erase_if(inputs, [&](const std::string& input) {
            return gains_too_little(failure.test.input, input) || tried.contains(hash(input));
        });
        const std::int64_t run_ms = std::max<std::int64_t>(failure.run.cpu_ms, 1);
        inputs.resize(std::min<std::size_t>(inputs.size(), 1 + shrink_budget_ms / run_ms));

        std::vector<std::optional<Trial>> trials(inputs.size());
        const auto hit = program.crew().find_first(inputs.size(), [&](auto index, auto& seat) {
            trials[index] = program.attempt(test_from(puzzle, inputs[index]), seat);
            if (trials[index]->verdict == failure.verdict) return true;
            trials[index]->run.output = std::string();
            return false;
        });
        if (!hit) break;
        for (std::size_t index = 0; index <= *hit; ++index) {
            tried.insert(hash(inputs[index]));
            spent_ms += trials[index]->run.cpu_ms;
        }
        failure = std::move(*trials[*hit]);
    }
    return failure;
}

}  // namespace unstuck::judge
