#include <gmock/gmock.h>

#include "puzzles/eggs/families.hpp"
#include "support/data.hpp"
#include "support/properties.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs {
namespace {

// The answer, when both methods give it and both plans replay to it; otherwise -1.
int agreed_answer(const std::vector<Egg>& eggs) {
    const Tray tray(eggs);
    const int answer = *solve(tray, {.method = Method::plain}).answer;
    for (const Method method : {Method::fast, Method::plain}) {
        const Solution<Hit> solution = solve(tray, {.method = method});
        const Replay played = replay(tray, solution.moves);
        if (solution.answer != answer || played.foul || played.score != answer) return -1;
    }
    return answer;
}

TEST(EggsMethods, AgreeOnEveryTinyTray) {
    for (int count = 1, trays = 9; count <= 4; ++count, trays *= 9) {
        for (int code = 0; code < trays; ++code) {
            std::vector<Egg> eggs;
            for (int rest = code; std::ssize(eggs) < count; rest /= 9)
                eggs.push_back({rest % 3 + 1, rest / 3 % 3 + 1});
            ASSERT_GE(agreed_answer(eggs), 0) << count << " eggs, code " << code;
        }
    }
}

RC_GTEST_PROP(EggsMethods, AgreeOnEveryFamily, ()) {
    Random random(test::any_between(0, 1 << 30));
    const int family = random.below(std::ssize(generator().families));
    RC_ASSERT(agreed_answer(random_eggs(family, test::any_between(1, 6), random)) >= 0);
}

TEST(EggsTraps, HittingIsNotOptional) { EXPECT_EQ(agreed_answer({{1, 3}, {2, 2}, {3, 3}}), 2); }
TEST(EggsTraps, GreedIsWrong) { EXPECT_EQ(agreed_answer({{1, 1}, {1, 2}, {2, 1}}), 3); }
TEST(EggsTraps, EqualEggsDiffer) { EXPECT_EQ(agreed_answer({{3, 1}, {2, 2}, {2, 2}}), 3); }
TEST(EggsTraps, LowerDurabilityCanBeWorse) {
    EXPECT_EQ(agreed_answer({{3, 2}, {3, 2}}), 2);
    EXPECT_EQ(agreed_answer({{2, 2}, {3, 2}}), 1);
}
TEST(EggsTraps, ALoneSurvivorPasses) { EXPECT_EQ(agreed_answer({{1, 1}, {2, 1}}), 1); }

TEST(EggsTraps, StoredFaults) {
    for (const test::StoredCase& stored : test::stored_cases("faults/eggs")) {
        EXPECT_EQ(solve(parse(stored.input)).answer, stored.answer) << stored.name;
    }
}

TEST(EggsReplay, NamesEachFoul) {
    const Tray tray({{1, 1}, {5, 1}, {5, 1}});
    const auto reason = [&](const std::vector<Hit>& hits) {
        return replay(tray, hits).foul.value().reason.english;
    };
    EXPECT_EQ(reason({{0, 3}}), "there is no egg 4");
    EXPECT_EQ(reason({{0, 0}}), "egg 1 cannot hit itself");
    EXPECT_EQ(reason({{1, 2}}), "it is egg 1's turn, not egg 2's");
    EXPECT_EQ(reason({{0, 1}, {1, 0}}), "egg 1 is already broken");
    EXPECT_EQ(reason({{0, 1}, {0, 2}}), "egg 1 is broken and cannot hit");
    EXPECT_EQ(reason({{0, 1}, {1, 2}}), "egg 3 is whole and must still hit another egg");
    EXPECT_EQ(reason({{0, 1}, {1, 2}, {2, 1}, {1, 2}}), "no turn is left");
}

TEST(EggsTray, RefusesValuesOutOfRange) {
    EXPECT_THROW(Tray({}), InputError);
    EXPECT_THROW(Tray({{0, 1}}), InputError);
    EXPECT_THROW(Tray({{1, accepted_value + 1}}), InputError);
}

}  // namespace
}  // namespace unstuck::eggs
