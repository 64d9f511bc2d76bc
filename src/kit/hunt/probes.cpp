#include "kit/hunt/probes.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

namespace unstuck {
namespace {

constexpr std::size_t fewest_probes = 48;
constexpr int differences_from_truth = 8;
constexpr int differences_between_mistakes = 2;

// The right answer to one input, then what each mistake prints.
using Outputs = std::vector<int>;

std::optional<Outputs> outputs_on(const TestCase& test, std::span<const KnownMistake> mistakes) {
    Outputs outputs{test.expected};
    for (const KnownMistake& mistake : mistakes) {
        const std::optional<int> output = mistake.output(test.input);
        if (!output) return std::nullopt;
        outputs.push_back(*output);
    }
    return outputs;
}

// How many more times two programs should differ.
struct Debt {
    std::size_t first;
    std::size_t second;
    int left;

    [[nodiscard]] bool is_paid_by(const Outputs& outputs) const {
        return left > 0 && outputs[first] != outputs[second];
    }
};

std::vector<Debt> debts_between(std::size_t mistakes) {
    std::vector<Debt> debts;
    for (std::size_t second = 1; second <= mistakes; ++second) {
        debts.push_back({0, second, differences_from_truth});
        for (std::size_t first = 1; first < second; ++first) {
            debts.push_back({first, second, differences_between_mistakes});
        }
    }
    return debts;
}

struct Probe {
    const TestCase* test;
    Outputs outputs;
};

}  // namespace

std::vector<TestCase> choose_probes(std::span<const TestCase> candidates,
                                    std::span<const KnownMistake> mistakes) {
    std::vector<Probe> unused;
    for (const TestCase& test : candidates) {
        if (auto outputs = outputs_on(test, mistakes)) unused.push_back({&test, *outputs});
    }

    std::vector<Debt> debts = debts_between(mistakes.size());
    const auto payments = [&](const Probe& probe) {
        return std::ranges::count_if(
            debts, [&](const Debt& debt) { return debt.is_paid_by(probe.outputs); });
    };
    std::vector<TestCase> probes;
    while (!unused.empty()) {
        const auto best = std::ranges::max_element(unused, {}, payments);
        if (payments(*best) == 0) break;
        for (Debt& debt : debts) debt.left -= debt.is_paid_by(best->outputs) ? 1 : 0;
        std::erase_if(debts, [](const Debt& debt) { return debt.left == 0; });
        probes.push_back(*best->test);
        unused.erase(best);
    }
    // An unlisted mistake may part from a listed one anywhere, so the rest are a plain spread.
    const std::size_t extra =
        std::min(unused.size(), fewest_probes - std::min(fewest_probes, probes.size()));
    for (std::size_t index = 0; index < extra; ++index) {
        probes.push_back(*unused[index * unused.size() / extra].test);
    }
    return probes;
}

}  // namespace unstuck
