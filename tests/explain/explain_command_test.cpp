// `unstuck explain`, through the real binary.
#include <gmock/gmock.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/format.hpp"
#include "puzzles/list.hpp"
#include "support/data.hpp"
#include "support/program.hpp"

namespace unstuck::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(ExplainCommand, MadeThePicturesInTheDocs) {
    const Scratch scratch;
    for (const Puzzle& puzzle : all_puzzles()) {
        const std::string name(puzzle.name);
        const std::string picture = scratch.path(name + ".svg");
        const Finished run =
            run_unstuck({"explain", name, "-o", picture}, {std::string(puzzle.example())});
        ASSERT_EQ(run.status, 0) << run.err;
        EXPECT_TRUE(file_text(picture) == file_text(source_path("docs/pictures/" + name + ".svg")))
            << "draw it again with the command in docs/explaining.md";
    }
}

TEST(ExplainCommand, TracesAsManyCallsAsEstimateCounts) {
    const Scratch scratch;
    for (const std::string puzzle : {"eggs", "ladder"}) {
        const std::string input = source_path("examples/" + puzzle + ".in");
        const auto estimate =
            nlohmann::json::parse(run_unstuck({"estimate", puzzle, input, "--json"}).out);
        run_unstuck({"explain", puzzle, input, "-o", scratch.path("page.html")});
        EXPECT_THAT(file_text(scratch.path("page.html")),
                    HasSubstr("ends after " + counted(estimate["nodes"].get<int>(), "call")));
    }
}

TEST(ExplainCommand, SpeaksKoreanAndTakesThePuzzlesOwnOptions) {
    const Finished run =
        run_unstuck({"explain", "ladder", "--lang", "ko", "--max-added", "0"}, {"2 1 2\n1 1\n"});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out, HasSubstr("답: -1. 가로선 1개가 필요한데 0개까지만"));
    EXPECT_EQ(run_unstuck({"explain", "eggs", "--max-added", "1"}, {"1\n1 1\n"}).status, 2);
}

TEST(ExplainCommand, MarksTheFirstIllegalMoveOfAPlan) {
    const Scratch scratch;
    const Finished run = run_unstuck(
        {"explain", "eggs", "--plan", scratch.write("moves", "1 2\n2 2\n")}, {"2\n9 1\n9 1\n"});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out, HasSubstr("illegal  "));
    EXPECT_THAT(run.out, HasSubstr("Move 2 (2 2) is illegal: egg 2 cannot hit itself."));
    EXPECT_EQ(run_unstuck({"explain", "eggs", "--plan", "-"}, {"1\n1 1\n"}).status, 2);
}

TEST(ExplainCommand, DrawsOneStepOrTheUnsolvedCase) {
    const Scratch scratch;
    for (const Puzzle& puzzle : all_puzzles()) {
        const Finished run = run_unstuck(
            {"explain", std::string(puzzle.name), "--step", "0", "-o", scratch.path("0.svg")},
            {std::string(puzzle.example())});
        EXPECT_EQ(run.status, 0);
        EXPECT_THAT(run.out + file_text(scratch.path("0.svg")),
                    Not(testing::ContainsRegex("Answer|plan|>d=|added rung|>broken<")));
    }
    const Launch tray{"2\n9 1\n9 2\n"};
    EXPECT_THAT(run_unstuck({"explain", "eggs", "--step", "1"}, tray).out,
                testing::ContainsRegex(R"(\(7\) +\(8\).*Egg 1 hits egg 2)"));
    EXPECT_THAT(run_unstuck({"explain", "eggs", "--step", "4"}, tray).err,
                HasSubstr("takes 0 to 3"));
    EXPECT_EQ(
        run_unstuck({"explain", "eggs", "--step", "1", "-o", scratch.path("x.html")}, tray).status,
        2);
}

TEST(ExplainCommand, CallsNothingOptimalWhenStopped) {
    const std::string hard =
        run_unstuck({"gen", "eggs", "--family", "medium", "--size", "5000"}).out;
    const Finished run = run_unstuck({"explain", "eggs", "--time-limit", "0.3"}, {hard});
    EXPECT_EQ(run.status, 3);
    EXPECT_THAT(run.out + run.err, testing::ContainsRegex("[Ss]topped"));
    EXPECT_THAT(run.out, Not(HasSubstr("Answer")));
    EXPECT_THAT(run.out, Not(HasSubstr("nothing better")));
}

TEST(ExplainCommand, LeavesTheOutputAloneOnAnError) {
    const Scratch scratch;
    const std::string page = scratch.write("old.html", "old");
    const Finished bad_input = run_unstuck({"explain", "eggs", "-o", page}, {"1\n1 0\n"});
    EXPECT_EQ(bad_input.status, 2);
    EXPECT_THAT(bad_input.err, HasSubstr(":2: "));
    EXPECT_EQ(file_text(page), "old");

    for (const char* name : {"picture.png", "missing/picture.svg"}) {
        EXPECT_EQ(run_unstuck({"explain", "eggs", "-o", scratch.path(name)}, {"1\n1 1\n"}).status,
                  2);
        EXPECT_FALSE(std::filesystem::exists(scratch.path(name)));
    }
}

TEST(ExplainCommand, EscapesTheFileName) {
    const Scratch scratch;
    const std::string input = scratch.write("<&\x1b.in", "1\n1 1\n");
    EXPECT_THAT(run_unstuck({"explain", "eggs", input}).out, HasSubstr("<&\\x1b.in"));
    run_unstuck({"explain", "eggs", input, "-o", scratch.path("x.SVG")});
    EXPECT_THAT(file_text(scratch.path("x.SVG")), HasSubstr("&lt;&amp;\\x1b.in</title>"));
}

}  // namespace
}  // namespace unstuck::test
