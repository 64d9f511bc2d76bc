// A random tray has hundreds of best plays, so a program that misses most of them still finds one.
// Two ways lead to trays with just one: changing a value at a time while that leaves fewer, and
// planting a play with no blow to spare.
#include "puzzles/eggs/hunt/candidates.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "kit/hunt/test_sources.hpp"
#include "puzzles/eggs/hunt/best_plays.hpp"
#include "puzzles/eggs/hunt/cases.hpp"
#include "puzzles/eggs/hunt/mistakes.hpp"
#include "puzzles/eggs/hunt/planting.hpp"

namespace unstuck::eggs {
namespace {

constexpr int small_trays = 4'000;
constexpr int most_small_eggs = 5;
constexpr int calls_an_effort = 5'000'000;
constexpr int plantings_an_effort = 400;
constexpr int steps_a_descent = 60;

constexpr CoverageGoal answer_goal{"{1} of {0} eggs can be broken",
                                   "계란 {0}개 중 {1}개를 깰 수 있는 입력", 3};
constexpr CoverageGoal unique_goal{"just one play breaks {1} of the {0} eggs",
                                   "계란 {0}개 중 {1}개를 깨는 방법이 하나뿐인 입력", 4, 4};
constexpr CoverageGoal hit_goal{"of {0} eggs, egg {1} must hit egg {2}",
                                "계란 {0}개 중 {1}번으로 {2}번을 쳐야만 하는 입력", 4};
constexpr CoverageGoal rivalry_goal{"each of the {0} eggs can be broken, but only {1} in one play",
                                    "계란 {0}개를 각각은 깰 수 있지만 함께는 {1}개만 깨지는 입력",
                                    3, 2};
constexpr std::array<CoverageGoal, turn_kinds> turn_aims{{
    {"of {0} eggs, egg {1} must make a hit that breaks nothing",
     "계란 {0}개 중 {1}번 차례에 아무것도 깨지지 않아야 하는 입력", 2, 2},
    {"of {0} eggs, egg {1} must break itself and not its target",
     "계란 {0}개 중 {1}번 차례에 손에 든 계란만 깨져야 하는 입력", 2, 2},
    {"of {0} eggs, egg {1} must break its target and stay whole",
     "계란 {0}개 중 {1}번 차례에 맞은 계란만 깨져야 하는 입력", 2, 2},
    {"of {0} eggs, egg {1} must break together with its target",
     "계란 {0}개 중 {1}번 차례에 두 계란이 함께 깨져야 하는 입력", 2, 2},
    {"of {0} eggs, egg {1} must be broken before its turn",
     "계란 {0}개 중 {1}번이 자기 차례 전에 깨져야 하는 입력", 2, 2},
    {"of {0} eggs, egg {1} must be left with nothing to hit",
     "계란 {0}개 중 {1}번 차례에 칠 계란이 없어야 하는 입력", 2, 2},
}};

std::vector<Feature> features_of(int count, const BestPlayStats& stats) {
    std::vector<Feature> features{{&answer_goal, {count, stats.best}}};
    if (stats.best_plays == 1) features.push_back({&unique_goal, {count, stats.best}});
    if (stats.breakable == count && stats.best < count) {
        features.push_back({&rivalry_goal, {count, stats.best}});
    }
    for (int held = 0; held < count; ++held) {
        for (int target = 0; target < count; ++target) {
            if ((stats.forced_hits & turn_bit(held, target)) == 0) continue;
            features.push_back({&hit_goal, {count, held + 1, target + 1}});
        }
        for (int kind = 0; kind < turn_kinds; ++kind) {
            if ((stats.forced_turns & turn_bit(held, kind)) == 0) continue;
            features.push_back({&turn_aims[kind], {count, held + 1}});
        }
    }
    return features;
}

void offer_tray(TestSelector& selector, const std::vector<Egg>& eggs, const BestPlayStats& stats) {
    const int count = static_cast<int>(eggs.size());
    std::vector<Feature> features = features_of(count, stats);
    // Trying every mistake costs dozens of searches, which only a promising large tray is worth.
    if (count <= most_small_eggs || (stats.best_plays <= 2 && stats.calls < quick_calls / 8)) {
        const int group = (count > 3 ? 1 : 0) + (count > most_small_eggs ? 1 : 0);
        add_exposed(features, selector, group, known_mistakes, stats.best,
                    [&](Mistake mistake) { return model_output(eggs, mistake); });
    }
    if (selector.wants_any(features)) selector.add(tray_test(eggs), features);
}

// The largest durability and weight. Low ones make ties and exact zeros common.
Egg random_ceiling(Random& random, int most_weight) {
    const int weight = random.between(2, most_weight);
    return {std::min(official_value, weight * random.between(2, 6) / 2), weight};
}

Egg egg_below(Egg ceiling, Random& random) {
    return {random.between(1, ceiling.durability), random.between(1, ceiling.weight)};
}

std::vector<Egg> tray_below(Egg ceiling, int count, Random& random) {
    std::vector<Egg> eggs(count);
    for (Egg& egg : eggs) egg = egg_below(ceiling, random);
    return eggs;
}

std::vector<Egg> changed_tray(std::vector<Egg> eggs, Egg ceiling, Random& random) {
    Egg& egg = eggs[random.below(static_cast<int>(eggs.size()))];
    const Egg fresh = egg_below(ceiling, random);
    const int first_blow = random.pick(eggs).weight;
    const int second_blow = random.pick(eggs).weight;
    const std::array<Egg, 4> choices{{
        {fresh.durability, egg.weight},
        {egg.durability, fresh.weight},
        {std::min(official_value, first_blow + second_blow), egg.weight},  // ends at exactly 0
        random.pick(eggs),
    }};
    egg = random.pick(choices);
    return eggs;
}

// A full search of a planted tray is slow, so it is run only when the tray forces a new hit.
void offer_planted_trays(TestSelector& selector, int count, int plantings, Random& random) {
    std::uint64_t forced = 0;
    for (int planting = 0; planting < plantings; ++planting) {
        const std::vector<Egg> eggs = planted_tray(count, random);
        const std::optional<BestPlayStats> glance =
            take_best_play_stats_full_breaks(eggs, quick_calls);
        if (!glance || (glance->forced_hits & ~forced) == 0) continue;
        if (const std::optional<BestPlayStats> stats = best_play_stats(eggs, most_tiny_calls)) {
            forced |= stats->forced_hits;
            offer_tray(selector, eggs, *stats);
        }
    }
}

// Returns the calls spent.
int descend(TestSelector& selector, int count, Random& random) {
    const Egg ceiling = random_ceiling(random, random.percent(60) ? 12 : official_value);
    std::vector<Egg> eggs = tray_below(ceiling, count, random);
    std::optional<BestPlayStats> stats;
    int calls = 0;
    for (int step = 0; step < steps_a_descent; ++step) {
        const std::vector<Egg> next = changed_tray(eggs, ceiling, random);
        const std::optional<BestPlayStats> next_stats = best_play_stats(next, quick_calls);
        calls += next_stats ? next_stats->calls : quick_calls;
        if (!next_stats && !stats) break;
        if (!next_stats || (stats && next_stats->best_plays > stats->best_plays)) continue;
        eggs = next;
        stats = next_stats;
        offer_tray(selector, eggs, *stats);
    }
    return calls;
}

// With these values nearly every hit breaks an egg, so the order of the turns decides. A mistake
// about passing a turn may show on one such tray in a thousand, so none is left out.
void offer_fragile_trays(TestSelector& selector) {
    constexpr std::array<Egg, 5> kinds{{{1, 1}, {1, 2}, {1, 3}, {2, 1}, {3, 1}}};
    std::vector<Egg> eggs;
    const auto extend = [&](const auto& self) -> void {
        if (std::ssize(eggs) == most_small_eggs) {
            return offer_tray(selector, eggs, *best_play_stats(eggs, quick_calls));
        }
        for (const Egg& kind : kinds) {
            eggs.push_back(kind);
            self(self);
            eggs.pop_back();
        }
    };
    extend(extend);
}

}  // namespace

void offer_small_trays(TestSelector& selector, Random& random) {
    for (int tray = 0; tray < small_trays; ++tray) {
        const Egg ceiling = random_ceiling(random, 5);
        const std::vector<Egg> eggs =
            tray_below(ceiling, random.between(3, most_small_eggs), random);
        offer_tray(selector, eggs, *best_play_stats(eggs, quick_calls));
    }
    offer_fragile_trays(selector);
}

void offer_large_trays(TestSelector& selector, Random& random, int effort) {
    for (int calls = 0; calls < effort * calls_an_effort;) {
        calls += descend(selector, random.between(most_small_eggs, official_eggs), random);
    }
    for (const int count : {official_eggs - 1, official_eggs}) {
        offer_planted_trays(selector, count, effort * plantings_an_effort, random);
    }
}

}  // namespace unstuck::eggs
