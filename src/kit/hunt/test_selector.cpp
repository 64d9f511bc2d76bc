#include "kit/hunt/test_selector.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"

namespace unstuck {
namespace {

// Spare candidates let the cover find inputs that show several things at once.
constexpr int spare_candidates = 3;

constexpr CoverageGoal mistake_goal{"a known mistake ({3}) changes the answer",
                                    "흔한 실수({3})가 드러나는 입력", 12, 3};

}  // namespace

Feature exposes(std::string_view mistake_id, int group) {
    return {&mistake_goal, {group}, mistake_id};
}

bool TestSelector::wants(const Feature& feature) const {
    const auto found = tally_of_.find({feature.goal, feature.numbers, feature.name});
    return found == tally_of_.end() ||
           tallies_[found->second].candidates < feature.goal->tests_wanted + spare_candidates;
}

bool TestSelector::wants_any(std::span<const Feature> features) const {
    return std::ranges::any_of(features, [&](const Feature& feature) { return wants(feature); });
}

void TestSelector::add(TestCase test, std::span<const Feature> features) {
    const auto is_same = [&](const Candidate& other) { return other.test.input == test.input; };
    if (std::ranges::any_of(candidates_, is_same)) return;

    Candidate candidate{std::move(test), {}};
    for (const Feature& feature : features) {
        const auto [entry, is_new] =
            tally_of_.try_emplace({feature.goal, feature.numbers, feature.name}, tallies_.size());
        if (is_new) tallies_.push_back({feature});
        if (std::ranges::count(candidate.tallies, entry->second) > 0) continue;
        ++tallies_[entry->second].candidates;
        candidate.tallies.push_back(entry->second);
    }
    candidates_.push_back(std::move(candidate));
}

std::vector<TestCase> TestSelector::strongest(std::size_t most) const {
    std::vector<TestCase> chosen;
    std::vector<int> shown(tallies_.size());
    std::vector<bool> taken(candidates_.size());
    while (chosen.size() < most) {
        std::size_t best = 0;
        int best_gain = 0;
        for (std::size_t index = 0; index < candidates_.size(); ++index) {
            if (taken[index]) continue;
            int gain = 0;
            for (const std::size_t tally : candidates_[index].tallies) gain += worth(tally, shown);
            if (gain <= best_gain) continue;
            best = index;
            best_gain = gain;
        }
        if (best_gain == 0) break;
        taken[best] = true;
        chosen.push_back(candidates_[best].test);
        chosen.back().purpose = purpose(candidates_[best], shown);
        for (const std::size_t tally : candidates_[best].tallies) ++shown[tally];
    }
    return chosen;
}

std::vector<TestCase> TestSelector::all() const {
    const std::vector<int> nothing_shown(tallies_.size());
    std::vector<TestCase> tests;
    for (const Candidate& candidate : candidates_) {
        tests.push_back(candidate.test);
        tests.back().purpose = purpose(candidate, nothing_shown);
    }
    return tests;
}

// Each repeat of a feature is worth a quarter of the one before.
int TestSelector::worth(std::size_t tally, const std::vector<int>& shown) const {
    const CoverageGoal& goal = *tallies_[tally].feature.goal;
    return shown[tally] < goal.tests_wanted ? (goal.weight << 10) >> (2 * shown[tally]) : 0;
}

Text TestSelector::purpose(const Candidate& candidate, const std::vector<int>& shown) const {
    const std::size_t chief = std::ranges::max(
        candidate.tallies, {}, [&](std::size_t tally) { return worth(tally, shown); });
    const auto& [goal, numbers, name] = tallies_[chief].feature;
    return say(fmt::runtime(goal->english), fmt::runtime(goal->korean), numbers[0], numbers[1],
               numbers[2], name);
}

}  // namespace unstuck
