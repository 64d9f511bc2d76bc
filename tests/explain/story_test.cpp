// What each puzzle's scene says, on cases small enough to work out by hand.
#include <gmock/gmock.h>

#include "explain/scenes.hpp"
#include "explain/terminal.hpp"
#include "kit/plan_text.hpp"

namespace unstuck::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

std::string reasons_for(std::string_view puzzle, std::string_view input) {
    return sentences(scene_of(puzzle, {input}).reasons);
}

std::string own_play(std::string_view puzzle, std::string_view input, std::string_view moves) {
    const Plan plan = read_plan(moves, puzzle, find_puzzle(puzzle).rules());
    return captions(scene_of(puzzle, {.input = input, .own_plan = &plan}).steps);
}

std::string search_of(std::string_view puzzle, std::string_view input) {
    return captions(scene_of(puzzle, {.input = input, .with_search = true}).search->frames);
}

TEST(EggsStory, TellsDurabilitiesAndBothKindsOfPass) {
    EXPECT_THAT(own_play("eggs", "3  2 5  5 1  1 1", "1 2\n"),
                AllOf(HasSubstr("Egg 1: 2 - 1 = 1. Egg 2: 5 - 5 = 0, broken."),
                      HasSubstr("Egg 2 is already broken"), HasSubstr("unfinished: egg 3")));
    EXPECT_THAT(own_play("eggs", "3  1 1  1 1  1 1", "1 2\n"),
                AllOf(HasSubstr("Egg 3 has no other whole egg"), HasSubstr("legal and scores 2")));
}

TEST(EggsStory, GivesTheSimplestReason) {
    EXPECT_THAT(reasons_for("eggs", "2  1 1  1 1"), HasSubstr("Every egg is broken"));
    EXPECT_THAT(reasons_for("eggs", "1  1 1"), HasSubstr("lone egg"));
    EXPECT_THAT(reasons_for("eggs", "3  1 1  1 1  1 1"), HasSubstr("odd number"));
    EXPECT_THAT(reasons_for("eggs", "2  9 4  1 3"), HasSubstr("loses only 6 of its 9"));
    EXPECT_THAT(reasons_for("eggs", "3  3 1  3 1  3 1"), HasSubstr("too little weight to break 2"));
    EXPECT_THAT(reasons_for("eggs", "3  1 1  2 1  3 2"), HasSubstr("the search ruled out"));
}

TEST(EggsStory, CountsEveryCallOfTheSearch) {
    // Nothing breaks: 1 + 2 + 4 + 8 calls, and with five eggs 1 + 4 + ... + 4^5.
    EXPECT_THAT(search_of("eggs", "3  99 1  99 1  99 1"),
                AllOf(HasSubstr("after 15 calls"), HasSubstr("Undo: Egg 1 hits egg 3"),
                      HasSubstr("does not beat"), Not(HasSubstr("Left out"))));
    EXPECT_THAT(search_of("eggs", "5  99 1  99 1  99 1  99 1  99 1"),
                AllOf(HasSubstr("after 1,365 calls"), HasSubstr("Left out")));
}

TEST(PenguinStory, NamesTheShapesThePathsAndTheSum) {
    const Scene scene = scene_of("penguin", {find_puzzle("penguin").example()});
    std::vector<std::string> rows;
    rows.reserve(scene.table.size());
    for (const std::vector<Text>& row : scene.table) rows.push_back(sentences(row));
    EXPECT_THAT(rows, testing::ElementsAre(testing::_, "4 | 3 | 1 | 2 | ice behind the support",
                                           "5 | 4 | 2 | 3 | ice on a side fork",
                                           "10 | 4 | 3 | 4 | support at the end",
                                           "13 | 1 | - | - | no support"));
    EXPECT_THAT(
        captions(scene.steps),
        AllOf(HasSubstr("1 (distance d1 = 2) and 2 (distance d2 = 3)"),
              HasSubstr("Break support 3."), EndsWith("N - 1 - d1 - d2 = 13 - 1 - 2 - 3 = 7.\n")));
}

TEST(PenguinStory, TellsWhatFallsAndTheFirstIllegalBlow) {
    EXPECT_THAT(own_play("penguin", find_puzzle("penguin").example(), "3\n10\n11\n7\n"),
                AllOf(HasSubstr("That drops 2 blocks (11, 12)"),
                      HasSubstr("Move 3 (11) is illegal"), Not(HasSubstr("Break block 7"))));
}

TEST(LadderStory, TellsWhoLandsWhereAndTheCycleCount) {
    const Scene scene = scene_of("ladder", {"3 2 4  1 1  2 2"});
    EXPECT_THAT(scene.task.english, HasSubstr("-1 if that takes more than 3"));
    EXPECT_THAT(reasons_for("ladder", "4 2 4  1 1  2 2"),
                HasSubstr("2 cycles: (1 -> 3 -> 2) (4)."));
    EXPECT_THAT(sentences(scene.reasons), HasSubstr("at least 3 - 1 = 2, and always an even"));
    EXPECT_THAT(own_play("ladder", "3 2 4  1 1  2 2", "3 2\n3 1\n"),
                AllOf(HasSubstr("Token 1 now ends on line 2, and token 3 on line 3"),
                      HasSubstr("Move 2 (3 1) is illegal")));
}

TEST(LadderStory, FoldsEmptyRowsAndTracesFewRoutes) {
    const Scene scene =
        scene_of("ladder", {.input = "10 4 30  1 6  2 7  3 8  4 9", .with_search = true});
    const std::string text = compact_scene_text(scene, {});
    EXPECT_THAT(text, HasSubstr("(+20)"));
    EXPECT_LT(lines_of(text).size(), 30);
    EXPECT_TRUE(scene.search.has_value());
    for (const Frame& frame : scene.steps) {
        const auto is_trail = [](const Figure& figure) {
            const Route* route = std::get_if<Route>(&figure);
            return route != nullptr && route->stroke == Stroke::trail;
        };
        EXPECT_THAT(std::ranges::count_if(frame.drawing, is_trail), testing::AnyOf(1, 2));
    }
}

TEST(LadderStory, ExplainsMinusOne) {
    EXPECT_NE(scene_of("ladder", {"2 1 1  1 1"}).verdict().ink, Ink::good);
    const auto verdict = [](std::string_view input, const Settings& settings = {}) {
        return scene_of("ladder", {.input = input, .settings = settings}).verdict().caption.english;
    };
    constexpr std::string_view four_swaps = "8 4 2  1 1  1 3  1 5  1 7";
    EXPECT_THAT(verdict(four_swaps), HasSubstr("Answer: -1. It takes 4 rungs, and at most 3"));
    EXPECT_THAT(verdict(four_swaps, {{"--max-added", "any"}}), HasSubstr("Answer: 4."));
    EXPECT_THAT(verdict("2 1 1  1 1"), HasSubstr("Answer: -1. It is impossible"));
    EXPECT_THAT(verdict("8 4 1000000  1 1  1 3  1 5  1 7"), HasSubstr("at least 4 rungs"));
}

TEST(LadderStory, GivesTheReasonOfEachCut) {
    EXPECT_THAT(search_of("ladder", "3 2 5  1 1  2 2"),
                AllOf(HasSubstr("still wrong at the cap of 3"), HasSubstr("cannot beat 2"),
                      HasSubstr("a new best"), EndsWith("Its result is 2.\n")));
}

}  // namespace
}  // namespace unstuck::test
