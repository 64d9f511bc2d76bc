#include "judge/diagnosis/mistakes.hpp"

#include <algorithm>
#include <map>

#include "base/format.hpp"

namespace unstuck::judge {
namespace {

bool printed(const Trial& trial, const std::optional<std::string>& value) {
    return value && trial.run.succeeded() && trimmed(trial.run.output) == trimmed(*value);
}

// The probes tell known mistakes apart, but not from an unknown one that is much like them. So add
// tests on which this mistake shows, and some on which it does not, spread over the whole hunt.
std::vector<Test> further_probes(const Mistake& mistake, std::span<const Test> tests) {
    constexpr std::size_t of_each_kind = 16;
    std::vector<const Test*> showing;
    std::vector<const Test*> hiding;
    for (const Test& test : tests) {
        const auto output = test.cost == Cost::tiny ? mistake.output(test.input) : std::nullopt;
        if (output) (*output == test.answer ? hiding : showing).push_back(&test);
    }
    std::vector<Test> probes;
    for (const auto& kind : {showing, hiding}) {
        const std::size_t taken = std::min(of_each_kind, kind.size());
        for (std::size_t nth = 0; nth < taken; ++nth) {
            probes.push_back(*kind[nth * kind.size() / taken]);
        }
    }
    return probes;
}

// Remembers the trials, since every candidate faces the same probes.
class Prober {
public:
    Prober(Program& program, Problem& problem) : program_(program), problem_(problem) {}

    bool agrees(const Mistake& mistake, const std::vector<Test>& probes) {
        std::vector<Test> untried;
        for (const Test& probe : probes) {
            const std::optional<std::string> predicted = mistake.output(probe.input);
            if (!predicted) continue;
            const auto known = trials_.find(probe.input);
            if (known == trials_.end()) {
                untried.push_back(probe);
            } else if (!printed(known->second, predicted)) {
                return false;
            }
        }
        bool agreed = true;
        run_tests(program_, problem_, untried, [&](const Trial& trial) {
            trials_.emplace(trial.test.input, trial);
            return agreed = printed(trial, mistake.output(trial.test.input));
        });
        return agreed;
    }

    [[nodiscard]] Trial shortest_failure(Trial known) const {
        for (const auto& [input, trial] : trials_) {
            if (input.size() < known.test.input.size() && trial.verdict == known.verdict)
                known = trial;
        }
        return known;
    }

private:
    Program& program_;
    Problem& problem_;
    std::map<std::string, Trial> trials_;
};

}  // namespace

std::optional<Match> match_mistake(const Trial& failure, Program& program, Problem& problem,
                                   std::span<const Test> tests) {
    Prober prober(program, problem);
    std::vector<Mistake> matches;
    for (const Mistake& mistake : problem.mistakes()) {
        if (printed(failure, mistake.output(failure.test.input)) &&
            prober.agrees(mistake, problem.probes()) &&
            prober.agrees(mistake, further_probes(mistake, tests))) {
            matches.push_back(mistake);
        }
    }
    if (matches.size() != 1) return std::nullopt;
    return Match{matches.front(), prober.shortest_failure(failure)};
}

}  // namespace unstuck::judge
