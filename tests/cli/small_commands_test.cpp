#include <gmock/gmock.h>

#include "base/format.hpp"
#include "puzzles/list.hpp"
#include "support/program.hpp"

namespace unstuck::test {
namespace {

Finished verified(const std::string& puzzle, const std::string& input, const std::string& moves) {
    const Scratch scratch;
    return run_unstuck({"verify", puzzle, scratch.write("case.in", input), "-"}, {.input = moves});
}

TEST(Verify, ScoresAnyLegalFinishedPlan) {
    EXPECT_EQ(verified("ladder", "2 0 4", "# more than the cap\r\n1 1\r\n2,1\r\n3 1\r\n4 1").out,
              "4\n");
    EXPECT_EQ(verified("penguin", "5 2 3 1 3 2 3 3 4 4 5", "4\n").out, "1\n");
    EXPECT_EQ(
        verified("eggs", "2 1 1 1 1", "\xEF\xBB\xBF{\"x\":{\"moves\":1},\"moves\":[[1,2]]}").out,
        "2\n");
}

TEST(Verify, AnIllegalOrUnfinishedPlanIsExitOne) {
    const Finished fallen = verified("penguin", "5 2 3 1 3 2 3 3 4 4 5", "4\n5\n");
    EXPECT_EQ(fallen.status, 1);
    EXPECT_EQ(fallen.out, "");
    EXPECT_EQ(fallen.err, "stdin: move 2 (5) is illegal: block 5 has already fallen\n");
    EXPECT_EQ(verified("eggs", "2 1 1 1 1", "").status, 1);
    EXPECT_EQ(verified("eggs", "2 1 1 1 1", "0 -7").status, 1);
}

TEST(Verify, UnreadableMovesAreExitTwo) {
    for (const char* moves :
         {"1", "1 two", "1 99999999999", "{", "{}", R"({"moves":[1,2]})", R"({"moves":[[1]]})",
          R"({"moves":[[1,2.5]]})", R"({"puzzle":"ladder","moves":[[1,2]]})"}) {
        EXPECT_EQ(verified("eggs", "2 1 1 1 1", moves).status, 2) << moves;
    }
}

TEST(Validate, HoldsToTheOfficialLimits) {
    EXPECT_EQ(run_unstuck({"validate", "eggs"}, {.input = "1 300 1"}).status, 0);
    EXPECT_EQ(run_unstuck({"validate", "eggs"}, {.input = "1 301 1"}).status, 1);
    EXPECT_EQ(run_unstuck({"validate", "eggs", "--strict"}, {.input = "1 300 1"}).status, 1);
    EXPECT_EQ(run_unstuck({"validate", "ladder"}, {.input = "11 0 30"}).status, 1);
}

TEST(Gen, EveryFamilyIsStrictlyLegalAtEverySmallSize) {
    for (const Puzzle& puzzle : all_puzzles()) {
        const Generator& generator = puzzle.generator();
        std::vector<Size> sizes{{}};
        for (int first = generator.dimensions[0].low; first <= 8; ++first) {
            sizes.push_back({first});
            if (generator.dimensions.size() > 1) sizes.push_back({first, 1 + first * 5 % 7});
        }
        for (const Family& family : generator.families) {
            for (const Size& size : sizes) {
                const std::string text = generated_text(generator, family.name, size, sizes.size());
                EXPECT_NO_THROW(puzzle.rules().read(text, {Limits::official, Layout::strict}, {}))
                    << family.name;
            }
        }
    }
}

TEST(Gen, ListsEachFamilyAsAWordOfItsOwn) {
    for (const Puzzle& puzzle : all_puzzles()) {
        const std::string list = run_unstuck({"gen", std::string(puzzle.name), "--list"}).out;
        for (const Family& family : puzzle.generator().families) {
            EXPECT_THAT("\n" + list, testing::HasSubstr("\n" + std::string(family.name) + " "));
        }
    }
}

TEST(Gen, ASeedMeansTheSameEverywhere) {
    EXPECT_EQ(run_unstuck({"gen", "eggs", "--size", "2", "--seed", "7"}).out,
              "2\n217 195\n165 182\n");
    EXPECT_EQ(run_unstuck({"gen", "penguin", "--size", "5", "--seed", "7"}).out,
              "5 2 3\n2 4\n1 3\n5 2\n3 2\n");
    EXPECT_EQ(run_unstuck({"gen", "ladder", "--size", "4x5", "--seed", "7"}).out,
              "4 3 5\n1 3\n3 2\n4 3\n");
}

TEST(Show, ListsAndStatesThePuzzles) {
    for (const Puzzle& puzzle : all_puzzles()) {
        const std::string name(puzzle.name);
        EXPECT_THAT(run_unstuck({"show"}).out, testing::HasSubstr(name));
        EXPECT_THAT(run_unstuck({"show", name}).out,
                    testing::HasSubstr(std::string(puzzle.example())));
        EXPECT_THAT(run_unstuck({"show", name, "--lang", "ko"}).out,
                    testing::HasSubstr("예제 입력"));
    }
}

TEST(Help, ShowsExamplesAndTheVersion) {
    EXPECT_THAT(run_unstuck({"--help"}).out, testing::HasSubstr("unstuck solve ladder"));
    EXPECT_THAT(run_unstuck({"gen", "--help"}).out, testing::HasSubstr("unstuck gen eggs"));
    EXPECT_EQ(run_unstuck({"--version"}).out, "unstuck " UNSTUCK_VERSION "\n");
}

TEST(Help, IsKoreanThroughout) {
    for (const std::string command : {"--help", "solve", "verify", "validate", "gen", "show",
                                      "explain", "estimate", "export", "judge"}) {
        const std::string help = run_unstuck({command, "--help", "--lang", "ko"}).out;
        EXPECT_THAT(help, testing::HasSubstr("사용법: unstuck"));
        // Capitals and a lower-case tail would be a heading, and "the" a sentence.
        EXPECT_THAT(help,
                    testing::Not(testing::ContainsRegex("[A-Z][a-z]+:|REQUIRED|OPTIONS| the ")));
    }
}

}  // namespace
}  // namespace unstuck::test
