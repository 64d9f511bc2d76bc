// Guess and refute: take the simplest clause that explains
// the samples, then run new inputs on both sides of it, until one stands or none is left.
#include <algorithm>
#include <cmath>

#include "base/format.hpp"
#include "judge/diagnosis/clauses.hpp"
#include "judge/diagnosis/explanations.hpp"

namespace unstuck::judge {
namespace {

struct Tally {
    int failing_inside = 0;
    int passing_inside = 0;
    int failing_outside = 0;
    int passing_outside = 0;

    [[nodiscard]] int inside() const { return failing_inside + passing_inside; }
    [[nodiscard]] int outside() const { return failing_outside + passing_outside; }
    [[nodiscard]] int failing() const { return failing_inside + failing_outside; }
    [[nodiscard]] bool is_necessary() const { return failing_outside == 0; }
    [[nodiscard]] bool is_sufficient() const { return passing_inside == 0; }
};

struct Condition {
    Clause clause;
    Tally tally;
    double worth = 0;

    [[nodiscard]] bool claims_same_as(const Condition& other) const {
        return clause.text.english == other.clause.text.english &&
               tally.is_necessary() == other.tally.is_necessary() &&
               tally.is_sufficient() == other.tally.is_sufficient();
    }
};

Tally tally_of(const std::vector<bool>& holds, const std::deque<Sample>& samples) {
    Tally tally;
    for (std::size_t index = 0; index < holds.size(); ++index) {
        ++(samples[index].fails() ? (holds[index] ? tally.failing_inside : tally.failing_outside)
                                  : (holds[index] ? tally.passing_inside : tally.passing_outside));
    }
    return tally;
}

// Zero for what is not worth saying. A condition that holds one way only must be far from chance,
// and account for much of the other way.
double worth_of(const Clause& clause, const Tally& tally) {
    const double total = tally.inside() + tally.outside();
    const double simplicity = 1 - 0.03 * clause.complexity;
    if (total < 30 || tally.outside() == 0) return 0;
    if (tally.is_necessary() && tally.is_sufficient()) return 1 + simplicity;
    constexpr double chance = 1e-9;
    if (tally.is_necessary()) {
        const double share = 1.0 * tally.failing_inside / tally.inside();
        const bool is_telling = !clause.is_threshold && tally.outside() >= 40 && share >= 0.4 &&
                                std::pow(tally.inside() / total, tally.failing()) < chance;
        return is_telling ? share * simplicity : 0;
    }
    const double share = 1.0 * tally.failing_inside / tally.failing();
    const bool is_telling = tally.is_sufficient() && tally.inside() >= 25 && share >= 0.4 &&
                            std::pow(tally.failing() / total, tally.inside()) < chance;
    return is_telling ? share * simplicity : 0;
}

Clause both(const Clause& one, const Clause& other) {
    return {say("{0} and {1}", "{0} 때이면서 {1}", one.text, other.text),
            2 + one.complexity + other.complexity,
            [=](const Values& values) { return one.holds(values) && other.holds(values); }};
}

std::optional<Condition> best_condition(const Survey& survey) {
    std::vector<Values> all;
    for (const Sample& sample : survey.samples()) all.emplace_back(sample, survey.has_sentinel());
    std::optional<Condition> best;
    const auto offer = [&](const Clause& clause, const Tally& tally) {
        const double worth = worth_of(clause, tally);
        if (worth > (best ? best->worth : 0)) best = {clause, tally, worth};
    };
    std::vector<std::pair<Clause, std::vector<bool>>> necessary;
    for (Clause& clause : clauses_about(survey)) {
        std::vector<bool> holds;
        holds.reserve(all.size());
        for (const Values& values : all) holds.push_back(clause.holds(values));
        const Tally tally = tally_of(holds, survey.samples());
        offer(clause, tally);
        if (tally.is_necessary() && tally.outside() > 0)
            necessary.emplace_back(std::move(clause), std::move(holds));
    }
    // Two clauses can be fitted to far more by chance, so together they must explain everything.
    for (auto one = necessary.begin(); one != necessary.end(); ++one) {
        for (auto other = one + 1; other != necessary.end(); ++other) {
            std::vector<bool> holds = one->second;
            for (std::size_t index = 0; index < holds.size(); ++index)
                holds[index] = holds[index] && other->second[index];
            const Tally tally = tally_of(holds, survey.samples());
            if (tally.is_sufficient() && tally.inside() >= 12)
                offer(both(one->first, other->first), tally);
        }
    }
    return best;
}

Remark remark_of(const Condition& condition) {
    const Tally& tally = condition.tally;
    const Text counts =
        say("{0} of {1} such inputs, and {2} of {3} others",
            "그런 입력 {1}개 중 {0}개, 나머지 {3}개 중 {4}개가 틀렸습니다", tally.failing_inside,
            tally.inside(), tally.is_necessary() ? "none" : std::to_string(tally.failing_outside),
            tally.outside(), tally.failing_outside);
    return {"fails-when", tally.is_necessary()
                              ? say("It fails only when {0}: {1}.", "{0} 때만 틀립니다. {1}.",
                                    condition.clause.text, counts)
                              : say("It fails whenever {0}: {1}.", "{0} 때는 항상 틀립니다. {1}.",
                                    condition.clause.text, counts)};
}

}  // namespace

std::optional<Claim> claim_from(Survey& survey) {
    constexpr int most_challenges = 5;
    constexpr std::size_t enough_new_inputs = 150;
    std::optional<Condition> held = best_condition(survey);
    std::size_t withstood = 0;
    for (int round = 0; held && round < most_challenges; ++round) {
        const std::size_t tried = survey.challenge([&](const Sample& sample) {
            return held->clause.holds(Values(sample, survey.has_sentinel()));
        });
        std::optional<Condition> next = best_condition(survey);
        withstood = next && next->claims_same_as(*held) ? withstood + tried : 0;
        held = std::move(next);
        // A small space of inputs runs out of new ones.
        if (withstood >= enough_new_inputs || tried == 0) break;
    }
    if (!held || withstood < enough_new_inputs / 5) return std::nullopt;
    return Claim{remark_of(*held),
                 [condition = *held, has_sentinel = survey.has_sentinel()](const Sample& sample) {
                     const bool holds = condition.clause.holds(Values(sample, has_sentinel));
                     return sample.fails() ? !holds && condition.tally.is_necessary()
                                           : holds && condition.tally.is_sufficient();
                 }};
}

}  // namespace unstuck::judge
