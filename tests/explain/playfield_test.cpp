#include "kit/picture/playfield.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "puzzles/list.hpp"

namespace unstuck {
namespace {

std::unique_ptr<Case> case_from(std::string_view puzzle, std::string_view input) {
    return find_puzzle(puzzle).rules().read(input, {}, {});
}

std::string input_after(std::string_view puzzle, std::string_view input, std::string_view label) {
    for (const Choice& choice : case_from(puzzle, input)->edits().choices) {
        if (choice.label.english == label) return choice.input;
    }
    return "no such choice";
}

TEST(Playfield, OffersEachMoveOfTheBestPlayAndThenNoMore) {
    for (const Puzzle& puzzle : all_puzzles()) {
        const std::unique_ptr<Case> checked = case_from(puzzle.name, puzzle.example());
        const Plan best = checked->solve({}).plan;
        Plan played{best.width};
        for (std::size_t move = 0; move < best.size(); ++move) {
            const std::vector<int> wanted(best[move].begin(), best[move].end());
            EXPECT_EQ(
                std::ranges::count(checked->next_moves(played).choices, wanted, &Choice::move), 1)
                << puzzle.name;
            played.numbers.insert(played.numbers.end(), wanted.begin(), wanted.end());
        }
        EXPECT_TRUE(checked->next_moves(played).choices.empty()) << puzzle.name;
    }
}

TEST(Playfield, EditsChangeOneThing) {
    EXPECT_EQ(input_after("eggs", "2 5 6 7 8", "Egg 2: weight -1"), "2\n5 6\n7 7\n");
    EXPECT_EQ(input_after("ladder", "3 1 2 1 2", "Row 2, between lines 1 and 2"),
              "3 2 2\n1 2\n2 1\n");
    EXPECT_EQ(input_after("ladder", "3 1 2 1 2", "Remove a line"), "2 0 2\n");
    EXPECT_EQ(input_after("penguin", "3 2 3 1 3 2 3", "Add a support"), "4 3 4\n4 1\n4 2\n4 3\n");
    EXPECT_EQ(input_after("penguin", "4 3 4 4 1 4 2 4 3", "Remove block 1"), "3 2 3\n3 1\n3 2\n");
}

TEST(Playfield, IsEmptyForACaseThatIsNotDrawnWhole) {
    for (const Puzzle& puzzle : all_puzzles()) {
        const Generator& generator = puzzle.generator();
        const Size size(generator.dimensions.size(), 300);
        const auto checked =
            case_from(puzzle.name, generated_text(generator, generator.families[0].name, size, 1));
        EXPECT_TRUE(checked->next_moves({puzzle.rules().move_width}).drawing.empty());
        EXPECT_TRUE(checked->edits().choices.empty());
    }
}

}  // namespace
}  // namespace unstuck
