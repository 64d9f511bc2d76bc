#include <algorithm>

#include "puzzles/eggs/search/local/planner.hpp"
#include "puzzles/eggs/search/trays.hpp"
#include "support/properties.hpp"

namespace unstuck::eggs::search {
namespace {

std::vector<int> random_wishes(int count, Random& random) {
    std::vector<int> preferred(count);
    for (int& choice : preferred) choice = random.between(no_egg, count - 1);
    return preferred;
}

RC_GTEST_PROP(EggsWishes, AlwaysMakeALegalGame, ()) {
    Random random = any_random();
    const int count = random.between(1, 30);
    const auto eggs = any_tray(count, random);
    const Plan plan = play_targets(eggs, random_wishes(count, random));
    RC_ASSERT(replays(eggs, plan));
    RC_ASSERT(play_targets(eggs, plan.targets).targets == plan.targets);
}

void aim(Assignment& assignment, const std::vector<int>& preferred) {
    for (int held = 0; held < assignment.nobody(); ++held) {
        const int target = preferred[held] == no_egg || preferred[held] == held
                               ? assignment.nobody()
                               : preferred[held];
        assignment.shift_damage(held, assignment.target(held), target);
        assignment.relink(held, target);
    }
}

bool is_faultless(const Assignment& assignment) {
    for (int egg = 0; egg < assignment.nobody(); ++egg) {
        if (assignment.fault(egg) != 0) return false;
    }
    return true;
}

RC_GTEST_PROP(EggsDraft, OfARealGameHasNoFaultsUntilASurvivorIsDoomed, ()) {
    Random random = any_random();
    const int count = random.between(1, 12);
    const auto eggs = any_tray(count, random);
    const Plan plan = play_targets(eggs, random_wishes(count, random));
    Assignment assignment(eggs, 0);
    aim(assignment, random_wishes(count, random));
    aim(assignment, plan.targets);
    const std::vector<bool> broken = broken_by(eggs, plan);
    for (int egg = 0; egg < count; ++egg) assignment.set_doomed(egg, broken[egg]);
    RC_ASSERT(is_faultless(assignment));
    for (int egg = 0; egg < count; ++egg) assignment.set_doomed(egg, true);
    RC_ASSERT(is_faultless(assignment) == (plan.broken == count));
}

RC_GTEST_PROP(EggsDraft, WithoutFaultsIsARealGame, ()) {
    Random random = any_random();
    const int count = random.between(2, 5);
    const auto eggs = any_tray(count, random);
    Assignment assignment(eggs, 0);
    for (int trial = 0; trial < 10; ++trial) {
        aim(assignment, random_wishes(count, random));
        if (is_faultless(assignment))
            RC_ASSERT(play_targets(eggs, assignment.targets()).targets == assignment.targets());
    }
}

// Gives the local search the true optimum as its upper bound, and a fixed number of attempts.
Plan plan_alone(const std::vector<Egg>& eggs, int answer) {
    const SearchOptions options;
    SearchControl control(options);
    Bounds bounds(play_targets(eggs, std::vector(eggs.size(), no_egg)), answer, control);
    Planner planner(eggs, bounds, 1);
    while (!bounds.proved() && planner.failures() < 40) {
        if (planner.between_attempts()) planner.start_attempt(nullptr);
        planner.advance();
    }
    return bounds.plan();
}

TEST(EggsLocalSearch, ReachesTheOptimumOfNearlyAllSmallTraysAlone) {
    Random random(1);
    int missed = 0;
    for (int trial = 0; trial < 2'000; ++trial) {
        const auto eggs = any_tray(random.between(1, 6), random);
        const int answer = plain_answer(eggs);
        const Plan plan = plan_alone(eggs, answer);
        ASSERT_TRUE(replays(eggs, plan)) << "trial " << trial;
        missed += plan.broken < answer ? 1 : 0;
    }
    EXPECT_LE(missed, 10);
}

TEST(EggsLocalSearch, BreaksAThousandTightEggsAlone) {
    const auto eggs = family_tray("double", 1'000, 1);
    const Plan plan = plan_alone(eggs, 1'000);
    EXPECT_EQ(plan.broken, 1'000);
    EXPECT_TRUE(replays(eggs, plan));
}

}  // namespace
}  // namespace unstuck::eggs::search
