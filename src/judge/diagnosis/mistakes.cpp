#include "judge/diagnosis/mistakes.hpp"

#include <algorithm>
#include <map>

#include "base/format.hpp"

namespace unstuck::judge {
namespace {

bool printed(const Trial& trial, std::optional<int> value) {
    return value && trial.run.succeeded() && trimmed(trial.run.output) == std::to_string(*value);
}

// The probes tell known mistakes apart, but not from an unknown one that is much like them. So add
// tests on which this mistake shows, and some on which it does not, spread over the whole hunt.
std::vector<TestCase> cross_examination(const Mistake& mistake, std::span<const TestCase> tests) {
    constexpr std::size_t of_each_kind = 16;
    std::vector<const TestCase*> showing;
    std::vector<const TestCase*> hiding;
    for (const TestCase& test : tests) {
        const auto output = test.cost == Cost::tiny ? mistake.output(test.input) : std::nullopt;
        if (output) (*output == test.expected ? hiding : showing).push_back(&test);
    }
    std::vector<TestCase> questions;
    for (const auto& kind : {showing, hiding}) {
        const std::size_t taken = std::min(of_each_kind, kind.size());
        for (std::size_t nth = 0; nth < taken; ++nth) {
            questions.push_back(*kind[nth * kind.size() / taken]);
        }
    }
    return questions;
}

// Remembers the trials, since every suspect is asked the same probes.
class Questioning {
public:
    explicit Questioning(Program& program) : program_(program) {}

    bool agrees(const Mistake& mistake, const std::vector<TestCase>& questions) {
        const auto differs = [&](std::size_t index, const Seat& seat) {
            const std::optional<int> predicted = mistake.output(questions[index].input);
            if (!predicted) return false;
            return !printed(trial_of(questions[index], seat), predicted);
        };
        return !program_.crew().find_first(questions.size(), differs);
    }

    [[nodiscard]] Trial shortest_failure(Trial known) const {
        for (const auto& [input, trial] : trials_) {
            const bool shorter = input.size() < known.test.input.size();
            if (shorter && trial && trial->verdict == known.verdict) known = *trial;
        }
        return known;
    }

private:
    Trial trial_of(const TestCase& question, const Seat& seat) {
        std::unique_lock lock(mutex_);
        if (const auto& known = trials_[question.input]) return *known;
        lock.unlock();
        Trial trial = program_.attempt(question, {seat.runner});
        lock.lock();
        return trials_[question.input].emplace(std::move(trial));
    }

    Program& program_;
    std::mutex mutex_;
    std::map<std::string, std::optional<Trial>> trials_;
};

}  // namespace

std::optional<Match> match_mistake(const Trial& failure, Program& program, const TestPlan& test_plan,
                                   std::span<const TestCase> tests) {
    Questioning questioning(program);
    std::vector<const Mistake*> matches;
    for (const Mistake& mistake : test_plan.mistakes) {
        if (printed(failure, mistake.output(failure.test.input)) &&
            questioning.agrees(mistake, test_plan.probes()) &&
            questioning.agrees(mistake, cross_examination(mistake, tests))) {
            matches.push_back(&mistake);
        }
    }
    if (matches.size() != 1) return std::nullopt;
    return Match{matches.front(), questioning.shortest_failure(failure)};
}

}  // namespace unstuck::judge
