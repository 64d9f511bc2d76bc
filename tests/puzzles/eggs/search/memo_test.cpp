#include <gtest/gtest.h>

#include "puzzles/eggs/search/counting_bound.hpp"
#include "puzzles/eggs/search/memo/memo_search.hpp"
#include "puzzles/eggs/search/trays.hpp"
#include "support/data.hpp"

namespace unstuck::eggs::search {
namespace {

TEST(EggsMemoSearch, AgreesWithPlainInAnyMemory) {
    for (int seed = 0; seed < 1500; ++seed) {
        Random random(seed);
        const std::vector<Egg> eggs = any_tray(random.between(1, 7), random);
        const SearchOptions options;
        SearchControl control(options);
        Bounds bounds(play_targets(eggs, std::vector(eggs.size(), no_egg)),
                      static_cast<int>(eggs.size()), control);
        MemoSearch search(eggs, bounds, seed % 2 == 0 ? 0 : 1 << 20);
        while (!bounds.proved()) search.advance();
        ASSERT_EQ(bounds.lower(), plain_answer(eggs)) << seed;
        ASSERT_TRUE(replays(eggs, bounds.plan())) << seed;
    }
}

TEST(EggsParity, LeavesOneEggWhenForcedCollisionsAreOdd) {
    int decided = 0;
    for (int seed = 0; seed < 600; ++seed) {
        const std::vector<Egg> eggs =
            family_tray(seed % 2 == 0 ? "equal" : "close", 2 + seed % 6, seed);
        const int answer = plain_answer(eggs);
        ASSERT_GE(counting_bound(eggs), answer) << seed;
        decided += counting_bound(eggs) == answer && answer == std::ssize(eggs) - 1 ? 1 : 0;
    }
    EXPECT_GT(decided, 150);
}

TEST(EggsDamageLevels, RoundUpToASumOfWeights) {
    const DamageLevels levels(std::vector<Egg>{{20, 5}, {1, 7}});
    for (const auto& [durability, level] : {std::pair{-3, 0}, {1, 5}, {6, 7}, {8, 10}, {13, 14}}) {
        EXPECT_EQ(levels.rounded_up(durability), level);
    }
}

TEST(EggsMemoSearch, SettlesTraysOfEqualWeights) {
    for (const auto& [name, input, answer] : test::stored_cases("hard/eggs")) {
        EXPECT_EQ(solve(parse(input)).answer, answer) << name;
    }
}

}  // namespace
}  // namespace unstuck::eggs::search
