#include "judge/diagnosis/mistakes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/format.hpp"

namespace unstuck::judge {
namespace {

// The probes tell known mistakes apart, but not from an unknown one that is much like them. So add
// tests on which this model is wrong, and some on which it is right, spread over the whole hunt.
std::vector<Test> further_probes(const Model& model, std::span<const Test* const> tests,
                                 Problem& problem) {
    constexpr std::size_t of_each_kind = 16;
    std::vector<Test> showing;
    std::vector<Test> hiding;
    const auto sort_in = [&](const Test& test) {
        if (const auto output = model.output(test.input))
            (*output == test.answer ? hiding : showing).push_back(test);
    };
    for (const Test* test : tests) sort_in(*test);
    // A mistake that seldom shows often shows again one step from where it did.
    const std::size_t found = showing.size();
    for (std::size_t nth = 0; nth < found && showing.size() < of_each_kind; ++nth) {
        for (const std::string& input : problem.smaller(showing[nth].input)) {
            const std::optional<std::string> answer = problem.answer(input);
            if (answer && std::ranges::count(showing, input, &Test::input) == 0)
                sort_in({input, *answer});
        }
    }
    std::vector<Test> probes;
    for (const std::vector<Test>* kind : {&showing, &hiding}) {
        const std::size_t taken = std::min(of_each_kind, kind->size());
        for (std::size_t nth = 0; nth < taken; ++nth)
            probes.push_back((*kind)[nth * kind->size() / taken]);
    }
    return probes;
}

// Sets the program's runs beside one model's outputs.
class Agreement {
public:
    explicit Agreement(const Model& model) : model_(model) {}

    // False when the trial speaks against the model.
    bool add(const Trial& trial) {
        const std::optional<std::string> predicted = model_.output(trial.test.input);
        // A mistake may also make the search explode, which tells nothing either way.
        if (!predicted || trial.verdict == Verdict::time_limit ||
            trial.verdict == Verdict::memory_limit)
            return true;
        if (!trial.run.succeeded()) return false;
        const std::string_view printed = trimmed(trial.run.output);
        if (predicted->empty() && starting_value_.empty()) starting_value_ = printed;
        if (printed.empty() ||
            printed != (predicted->empty() ? starting_value_ : trimmed(*predicted)))
            return false;
        (trial.verdict == Verdict::accepted ? right_ : wrong_) += 1;
        outputs_.emplace(printed);
        return true;
    }

    [[nodiscard]] int wrong_answers() const { return wrong_; }
    // Countless programs print one value whatever the input.
    [[nodiscard]] bool is_convincing() const {
        return wrong_ >= 4 && right_ + wrong_ >= 24 && outputs_.size() > 1;
    }

private:
    const Model& model_;
    std::string starting_value_;
    std::set<std::string> outputs_;
    int right_ = 0;
    int wrong_ = 0;
};

// Remembers the trials, since every model faces the same probes.
class Prober {
public:
    Prober(Program& program, Problem& problem) : program_(program), problem_(problem) {}

    bool agrees(Agreement& agreement, std::span<const Test> probes) {
        std::vector<const Test*> untried;
        for (const Test& probe : probes) {
            const auto known = trials_.find(probe.input);
            if (known == trials_.end()) {
                untried.push_back(&probe);
            } else if (!agreement.add(known->second)) {
                return false;
            }
        }
        constexpr std::int64_t probe_ms = 400;
        constexpr int most_time_outs = 12;
        bool agreed = true;
        if (time_outs_ >= most_time_outs) return agreed;
        run_briefly(program_, problem_, untried, probe_ms, [&](const Trial& trial) {
            trials_.emplace(trial.test.input, trial);
            time_outs_ += trial.verdict == Verdict::time_limit ? 1 : 0;
            agreed = agreement.add(trial);
            return agreed && time_outs_ < most_time_outs;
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
    int time_outs_ = 0;
};

void keep_shared(std::vector<Mistake>& mistakes, const std::vector<Mistake>& others) {
    std::erase_if(mistakes, [&](const Mistake& mistake) {
        return std::ranges::count(others, mistake.id, &Mistake::id) == 0;
    });
}

}  // namespace

std::optional<Match> match_mistakes(const Trial& failure, Program& program, Problem& problem,
                                    std::span<const Test* const> tests) {
    Prober prober(program, problem);
    std::vector<Test> probes;
    std::optional<std::vector<Mistake>> shared;
    for (int mistakes = 1; mistakes <= 2 && !shared; ++mistakes) {
        for (const Model& model : problem.models(mistakes)) {
            // Another variation of the mistakes that are already named could change nothing.
            if (shared &&
                std::ranges::equal(*shared, model.mistakes, {}, &Mistake::id, &Mistake::id))
                continue;
            Agreement agreement(model);
            if (!agreement.add(failure) || agreement.wrong_answers() == 0) continue;
            if (probes.empty()) probes = problem.probes();
            if (!prober.agrees(agreement, probes) ||
                !prober.agrees(agreement, further_probes(model, tests, problem)) ||
                !agreement.is_convincing())
                continue;
            if (!shared) shared = model.mistakes;
            keep_shared(*shared, model.mistakes);
        }
    }
    if (!shared || shared->empty()) return std::nullopt;
    return Match{*shared, prober.shortest_failure(failure)};
}

}  // namespace unstuck::judge
