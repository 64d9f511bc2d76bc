#include <algorithm>

#include "puzzles/eggs/search/counting_bound.hpp"
#include "puzzles/eggs/search/small/lane_bound.hpp"
#include "puzzles/eggs/search/small/turn_search.hpp"
#include "puzzles/eggs/search/trays.hpp"
#include "support/properties.hpp"

namespace unstuck::eggs::search {
namespace {

RC_GTEST_PROP(EggsCountingBound, NeverCutsOffTheOptimum, ()) {
    Random random = any_random();
    const auto eggs = any_tray(random.between(1, 6), random);
    const int answer = plain_answer(eggs);
    RC_ASSERT(counting_bound(eggs) >= answer);
}

TEST(EggsCountingBound, CountsTurnsWeightAndPairs) {
    EXPECT_EQ(counting_bound(std::vector<Egg>(9, {31, 10})), 3);  // three turns an egg
    EXPECT_EQ(counting_bound({{{30, 20}, {30, 1}, {30, 1}, {30, 1}}}), 2);
    EXPECT_EQ(counting_bound(std::vector<Egg>(9, {5, 5})), 8);
    EXPECT_EQ(counting_bound(std::vector<Egg>(9, {6, 5})), 9);
}

RC_GTEST_PROP(EggsLaneBound, HoldsForEveryTurnOfAGame, ()) {
    Random random = any_random();
    const auto eggs = official_tray(random.between(2, 5), random);
    const auto games = all_games(eggs);
    const Plan& game = random.percent(50) ? random.pick(games)
                                          : *std::ranges::max_element(games, {}, &Plan::broken);
    const std::vector<bool> broken = broken_by(eggs, game);
    const LaneBound bound(eggs);
    Lanes left{};
    for (int egg = 0; egg < std::ssize(eggs); ++egg) left[egg] = eggs[egg].durability;
    for (const auto [held, target] : hits_of(game)) {
        const Outlook outlook = bound.look_ahead(left, held);
        const int reachable = outlook.reachable[target];
        const int safe = outlook.safe[target];
        RC_ASSERT(reachable >= game.broken);
        for (int egg = 0; egg < std::ssize(eggs); ++egg) {
            RC_ASSERT_FALSE(broken[egg] && (safe & (1 << egg)) != 0);
        }
        left[held] -= eggs[target].weight;
        left[target] -= eggs[held].weight;
    }
}

RC_GTEST_PROP(EggsTurnSearch, MatchesPlainUpToTheLargestValues, ()) {
    Random random = any_random();
    auto eggs = official_tray(random.between(1, 6), random);
    const int scale = random.between(1, 7);
    for (Egg& egg : eggs) {
        egg.durability = std::min(egg.durability * scale, largest_lane_value);
        egg.weight = std::min(egg.weight * scale, largest_lane_value);
    }
    RC_ASSERT(fits_turn_search(eggs));
    const Plan plan = search_turns(eggs);
    RC_ASSERT(plan.broken == plain_answer(eggs));
    RC_ASSERT(replays(eggs, plan));
}

TEST(EggsTurnSearch, TakesOnlyWhatFitsItsLanes) {
    const Egg largest{largest_lane_value, largest_lane_value};
    EXPECT_EQ(search_turns(std::vector(8, largest)).broken, 8);
    EXPECT_FALSE(fits_turn_search(std::vector(9, largest)));
    EXPECT_FALSE(fits_turn_search({{{largest_lane_value + 1, 1}}}));
    EXPECT_FALSE(fits_turn_search({{{1, largest_lane_value + 1}}}));
}

TEST(EggsTurnSearchSlow, MatchesPlainOnFullTrays) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const auto eggs = official_tray(trial % 4 == 0 ? 8 : 7, random);
        const Plan plan = search_turns(eggs);
        ASSERT_EQ(plan.broken, plain_answer(eggs)) << "trial " << trial;
        ASSERT_TRUE(replays(eggs, plan)) << "trial " << trial;
    }
}

}  // namespace
}  // namespace unstuck::eggs::search
