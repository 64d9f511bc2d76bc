#include "kit/lesson/counterexample.hpp"

#include <utility>
#include <vector>

namespace unstuck {
namespace {

// Shrinking gets stuck in different places from different starts.
constexpr int shrunk_starts = 3;

std::optional<Counterexample> as_counterexample(const Puzzle& puzzle, const KnownMistake& mistake,
                                                const std::string& input) {
    const std::optional<int> printed = mistake.output(input);
    if (!printed) return std::nullopt;
    const int answer = *puzzle.rules().read(input, {}, {})->solve({.with_moves = false}).answer;
    if (*printed == answer) return std::nullopt;
    return Counterexample{input, answer, *printed};
}

Counterexample shrunk(const Puzzle& puzzle, const KnownMistake& mistake, Counterexample found) {
    for (const std::string& input : puzzle.test_plan().smaller(found.input)) {
        if (auto smaller = as_counterexample(puzzle, mistake, input)) {
            return shrunk(puzzle, mistake, std::move(*smaller));
        }
    }
    return found;
}

std::optional<Counterexample> shortest_from(const std::vector<TestCase>& tests,
                                            const Puzzle& puzzle, const KnownMistake& mistake) {
    std::optional<Counterexample> shortest;
    int starts = 0;
    for (const TestCase& test : tests) {
        if (test.cost != Cost::tiny) continue;
        const auto found = as_counterexample(puzzle, mistake, test.input);
        if (!found) continue;
        Counterexample small = shrunk(puzzle, mistake, *found);
        if (!shortest || small.input.size() < shortest->input.size()) shortest = std::move(small);
        if (++starts == shrunk_starts) break;
    }
    return shortest;
}

}  // namespace

std::optional<Counterexample> find_counterexample(const Puzzle& puzzle,
                                                  const KnownMistake& mistake) {
    const TestPlan& plan = puzzle.test_plan();
    if (auto found = shortest_from(plan.probes(), puzzle, mistake)) return found;
    return shortest_from(plan.tests(1, 0), puzzle, mistake);
}

}  // namespace unstuck
