#include "puzzles/eggs/hunt/test_plan.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <cstdint>

#include "puzzles/eggs/hunt/best_plays.hpp"
#include "puzzles/eggs/hunt/cases.hpp"
#include "puzzles/list.hpp"
#include "support/test_plan_checks.hpp"

namespace unstuck::eggs {
namespace {

TEST(EggsHuntSlow, TestsAreSound) { test::check_tests(find_puzzle("eggs")); }
TEST(EggsHuntSlow, PackageExposesEveryMistake) { test::check_package(find_puzzle("eggs")); }
TEST(EggsHunt, ProbesTellMistakesApart) { test::check_mistakes(find_puzzle("eggs")); }
TEST(EggsHunt, FailuresShrink) { test::check_shrinking(find_puzzle("eggs"), 11); }

TEST(EggsHunt, MistakesGiveTheirKnownOutputs) {
    EXPECT_EQ(test::output_of(test_plan(), "zero-durability-survives", "2\n2 1\n2 1\n"), 0);
    EXPECT_EQ(test::output_of(test_plan(), "optional-hit", "3\n1 3\n2 2\n3 3\n"), 3);
    EXPECT_EQ(test::output_of(test_plan(), "greedy-target", "3\n1 1\n1 1\n2 1\n"), 2);
    EXPECT_EQ(test::output_of(test_plan(), "equal-eggs-alike", "3\n3 1\n2 2\n2 2\n"), 2);
}

TEST(EggsHunt, StatsWalkFindsWhatEveryBestPlayDoes) {
    const std::vector<Egg> eggs{{1, 1}, {1, 1}, {2, 1}};
    const BestPlayStats stats = *best_play_stats(eggs, 100);
    EXPECT_EQ(stats.best, 3);
    EXPECT_EQ(stats.best_plays, 1);
    EXPECT_EQ(stats.forced_hits, turn_bit(0, 2) | turn_bit(1, 2));
    EXPECT_FALSE(best_play_stats(eggs, stats.calls - 1));
}

TEST(EggsHunt, EveryHitOfAFullTrayIsForcedSomewhere) {
    std::uint64_t forced = 0;
    for (const TestCase& test : test_plan().tests(3, 0)) {
        if (test.cost != Cost::tiny) continue;
        const Tray tray = parse(test.input);
        const std::optional<BestPlayStats> stats = best_play_stats(tray.eggs(), most_tiny_calls);
        ASSERT_TRUE(stats) << "not a quick test:\n" << test.input;
        if (tray.size() == official_eggs) forced |= stats->forced_hits;
    }
    EXPECT_EQ(std::popcount(forced), official_eggs * (official_eggs - 1));
}

TEST(EggsHunt, DescribesATray) {
    EXPECT_EQ(test_plan().describe("2\n5 1\n3 7\n").english,
              "2 eggs with durability up to 5 and weight up to 7");
}

}  // namespace
}  // namespace unstuck::eggs
