#include "puzzles/penguin/hunt/test_plan.hpp"

#include <gtest/gtest.h>

#include <set>
#include <string>

#include "puzzles/list.hpp"
#include "puzzles/penguin/hunt/trees.hpp"
#include "support/test_plan_checks.hpp"

namespace unstuck::penguin {
namespace {

TEST(PenguinHuntSlow, TestsAreSound) { test::check_tests(find_puzzle("penguin")); }
TEST(PenguinHuntSlow, PackageExposesEveryMistake) { test::check_package(find_puzzle("penguin")); }
TEST(PenguinHunt, ProbesTellMistakesApart) { test::check_mistakes(find_puzzle("penguin")); }
TEST(PenguinHunt, FailuresShrink) { test::check_shrinking(find_puzzle("penguin"), 17); }

TEST(PenguinHunt, MistakesGiveTheirKnownOutputs) {
    // Supports at distances 2, 1 and 1, so the answer is 2.
    const std::string input = "5 3 4\n4 5\n5 1\n4 2\n4 3\n";
    EXPECT_EQ(test::output_of(test_plan(), "penguin-not-subtracted", input), 3);
    EXPECT_EQ(test::output_of(test_plan(), "first-supports-found", input), 1);
    EXPECT_EQ(test::output_of(test_plan(), "all-supports-kept", input), 0);
    EXPECT_EQ(test::output_of(test_plan(), "last-support-missed", "3 2 3\n3 1\n3 2\n"),
              std::nullopt);
}

TEST(PenguinHunt, ReachesTheDeepestTreeAndTheMostSupports) {
    std::set<std::string> descriptions;
    for (const TestCase& test : test_plan().tests(3, 0)) {
        if (test.cost == Cost::large) descriptions.insert(test_plan().describe(test.input).english);
    }
    EXPECT_TRUE(descriptions.contains(
        "a path of 328,000 blocks with 2 supports, of depth 327,998 from the penguin"));
    EXPECT_TRUE(descriptions.contains(
        "a tree of 328,000 blocks with 327,999 supports, of depth 1 from the penguin"));
}

TEST(PenguinHunt, ALongPathShrinksToAFewShorterPaths) {
    Random random(1);
    const IceInput path = scrambled(tree_of({{.length = 6'400}, {}}, random), random);
    const std::vector<std::string> steps = test_plan().smaller(ice_text(path));
    ASSERT_EQ(steps.size(), 7U);
    for (const std::string& step : steps) {
        EXPECT_EQ(solve(parse(step, {Limits::official, Layout::strict})).answer, 0);
    }
    EXPECT_NEAR(parse(steps.front()).blocks(), 100, 4);
    EXPECT_NEAR(parse(steps.back()).blocks(), 6'200, 4);
}

}  // namespace
}  // namespace unstuck::penguin
