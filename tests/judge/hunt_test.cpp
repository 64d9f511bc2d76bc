
#include "base/format.hpp"
#include "support/data.hpp"
#include "support/judging.hpp"

namespace unstuck::test {
namespace {

using Hunting = Judging;
using HuntingSlow = Judging;

std::string zero_survives() { return eggs_program("> 0", ">= 0"); }

TEST_F(HuntingSlow, ARightProgramIsAcceptedAndABudgetAddsTests) {
    const nlohmann::json usual = hunted("a.c", eggs_program());
    EXPECT_EQ(usual["verdict"], "accepted");
    EXPECT_THAT(usual["warnings"], IsEmpty());
    EXPECT_GT(usual["tests"], 100);
    // Doubling makes the test hold on a machine of any speed.
    for (int seconds = 4; seconds <= 128; seconds *= 2) {
        const Flags budget{"--budget", std::to_string(seconds)};
        if (hunted("a.c", eggs_program(), budget)["tests"] > usual["tests"]) return;
    }
    FAIL() << "no budget added a test";
}

TEST_F(Hunting, AKnownMistakeIsShrunkAndNamed) {
    const nlohmann::json result = hunted("a.c", zero_survives());
    EXPECT_EQ(result["verdict"], "wrong_answer");
    EXPECT_THAT(result["failure"]["input"], ::testing::StartsWith("2\n"));
    EXPECT_THAT(ids_of(result["diagnosis"]), ElementsAre("zero-durability-survives"));
}

TEST_F(Hunting, AMistakeIsNamedWhateverItsStartingValueOrCompany) {
    const auto named = [&](const std::string& code) {
        return ids_of(hunted("a.c", code)["diagnosis"]);
    };
    for (const char* start : {"-1", "-999999"}) {
        EXPECT_THAT(named(replaced(eggs_program("most < 0 ? best(held + 1) : most",
                                                "whole(held) ? most : best(held + 1)"),
                                   "most = -1", std::string("most = ") + start)),
                    ElementsAre("stuck-without-target"));
    }
    EXPECT_THAT(named(replaced(zero_survives(), "held == n", "held == n - 1")),
                ElementsAre("zero-durability-survives", "last-turn-left-out"));
}

TEST_F(Hunting, AnUnknownMistakeIsNotGivenAName) {
    const nlohmann::json result = hunted("a.c", eggs_program("best(0)", "best(0) + (n == 5)"));
    EXPECT_THAT(result["failure"]["input"], ::testing::StartsWith("5\n"));
    EXPECT_THAT(ids_of(result["diagnosis"]), ElementsAre("fails-when", "always-off", "too-high"));
    EXPECT_THAT(result["diagnosis"][0]["text"], HasSubstr("only when N is 5:"));
}

TEST_F(Hunting, ASeedGivesTheSameResultOnAnyNumberOfCores) {
    const std::string code = eggs_program("best(0)", "best(0) + (weight[4] > 9)");
    const nlohmann::json one = hunted("a.c", code, {"--seed", "7", "--threads", "1", "--hint"});
    const nlohmann::json four = hunted("a.c", code, {"--seed", "7", "--threads", "4", "--hint"});
    EXPECT_EQ(one["verdict"], "wrong_answer");
    EXPECT_EQ(one["tests"], four["tests"]);
    EXPECT_EQ(one["failure"], four["failure"]);
}

TEST_F(Hunting, TheReportShowsBothAnswersAndAHintNeither) {
    files_.write("my eggs.c", zero_survives());
    const std::string full = judge({"eggs", "my eggs.c"}).out;
    EXPECT_THAT(full, HasSubstr("Right answer: "));
    EXPECT_THAT(full, HasSubstr("behaves like a program"));
    EXPECT_THAT(full, HasSubstr("| unstuck judge eggs 'my eggs.c' --case -"));
    const std::string hint = judge({"eggs", "my eggs.c", "--hint"}).out;
    EXPECT_THAT(hint, HasSubstr("Failing input"));
    EXPECT_THAT(hint, Not(HasSubstr("Right answer")));
    EXPECT_THAT(hint, Not(HasSubstr("behaves")));
    EXPECT_THAT(judge({"eggs", "my eggs.c", "--lang", "ko"}).out, HasSubstr("틀렸습니다"));
}

TEST_F(Hunting, ALargeFailureIsNarrowedDescribedAndSaved) {
    files_.write("a.c", R"(#include <stdio.h>
int link[328001], degree[328001], depth[328001], order[328001];
int main() {
    int n, supports, penguin, a, b, peeled = 0, first = 1 << 20, second = 1 << 20;
    scanf("%d %d %d", &n, &supports, &penguin);
    if (n > 5000) return puts("-5") < 0;
    while (scanf("%d %d", &a, &b) == 2) link[a] ^= b, link[b] ^= a, degree[a]++, degree[b]++;
    for (int start = 1; start <= n; start++)
        for (a = start; a != penguin && degree[a] == 1; a = link[a])
            order[peeled++] = a, degree[a] = 0, degree[link[a]]--, link[link[a]] ^= a;
    while (peeled--) depth[order[peeled]] = depth[link[order[peeled]]] + 1;
    for (a = 1; a <= supports; a++)
        if (depth[a] < first) second = first, first = depth[a];
        else if (depth[a] < second) second = depth[a];
    printf("%d\n", n - 1 - first - second);
})");
    const Finished finished = judge({"penguin", "a.c"});
    EXPECT_THAT(finished.out, HasSubstr("too long to print"));
    EXPECT_LT(finished.out.size(), 2000U);
    const std::size_t start = finished.out.find(cache_.folder().string());
    const std::string saved = finished.out.substr(start, finished.out.find('\n', start) - start);
    const int blocks = std::stoi(file_text(saved));
    EXPECT_TRUE(blocks > 5000 && blocks < 7000) << blocks;
    EXPECT_EQ(judge({"penguin", "a.c", "--case", saved}).status, 1);
}

}  // namespace
}  // namespace unstuck::test
