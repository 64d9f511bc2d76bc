// The lessons, checked against the solvers and the models of the mistakes.
#include "kit/lesson/lesson.hpp"

#include <gmock/gmock.h>

#include <set>

#include "base/columns.hpp"
#include "explain/estimate/tally.hpp"
#include "explain/lesson_page.hpp"
#include "explain/scenes.hpp"
#include "explain/terminal.hpp"
#include "support/data.hpp"
#include "support/program.hpp"

namespace unstuck::test {
namespace {

using testing::HasSubstr;
using Kind = LessonBlock::Kind;

constexpr std::array both_languages{Language::english, Language::korean};

int plain_answer(const Puzzle& puzzle, const std::string& input) {
    const auto checked = puzzle.rules().read(input, {Limits::official, Layout::strict}, {});
    return *checked->solve({.method = Method::plain}).answer;
}

// The numbers above 99 in a lesson's prose; the smaller ones are limits of the statement.
std::set<std::int64_t> large_figures(const Lesson& lesson) {
    std::set<std::int64_t> figures;
    for (const LessonBlock& block : lesson.blocks) {
        if (block.kind != Kind::paragraph && block.kind != Kind::item) continue;
        std::int64_t number = 0;
        for (const char letter : replaced(block.words, ",", "") + ' ') {
            const bool is_digit = letter >= '0' && letter <= '9';
            if (!is_digit && number > 99) figures.insert(number);
            number = is_digit ? 10 * number + (letter - '0') : 0;
        }
    }
    return figures;
}

void expect_figures(std::string_view puzzle, const std::set<std::int64_t>& figures) {
    for (const Language language : both_languages) {
        EXPECT_EQ(large_figures(lesson_of(find_puzzle(puzzle), language)), figures);
    }
}

struct Counts {
    std::int64_t worst_case;
    std::int64_t unpruned;
    std::int64_t plain;
    std::int64_t strongest;
};

Counts counts_for(std::string_view puzzle, const std::string& input) {
    const auto checked = find_puzzle(puzzle).rules().read(input, {}, {});
    const SearchSize size = checked->search_size();
    const std::vector<explain::Tally> tallies = explain::tally_stages(size);
    return {std::llround(size.worst_case.value()), tallies.front().counted.value(),
            tallies[size.stages.size() - 1].counted.value(), tallies.back().counted.value()};
}

std::string eight_eggs(const std::string& egg) { return "8 " + joined(std::vector(8, egg), " "); }

TEST(LessonSlow, EggsFiguresAreCounted) {
    const Counts hard = counts_for("eggs", eight_eggs("300 1"));
    const Counts sevens = counts_for("eggs", eight_eggs("7 1"));
    expect_figures("eggs",
                   {hard.worst_case, hard.plain, 8 * hard.plain, sevens.plain, sevens.strongest});
}

TEST(LessonSlow, LadderFiguresAreCounted) {
    const Counts empty = counts_for("ladder", "10 0 30");
    const Counts stairs = counts_for("ladder", "10 4 30  1 6  2 7  3 8  4 9");
    expect_figures("ladder",
                   {9 * 30, empty.worst_case, 30 * empty.worst_case, empty.unpruned, stairs.plain});
    EXPECT_EQ(stairs.strongest, 1);
}

TEST(Lesson, PenguinFiguresAreCounted) {
    constexpr int blocks = 328'000;
    std::string star = formatted("{0} {1} {0}\n", blocks, blocks - 1);
    for (int support = 1; support < blocks; ++support)
        star += formatted("{} {}\n", support, blocks);
    const Counts counts = counts_for("penguin", star);
    expect_figures("penguin", {blocks - 1, counts.plain, counts.unpruned});
}

TEST(Lesson, ExamplesShowWhatTheProseSays) {
    const auto scenes = [](std::string_view puzzle, Kind kind) {
        std::vector<Scene> found;
        for (const LessonBlock& block : lesson_of(find_puzzle(puzzle), Language::english).blocks) {
            if (block.kind == kind) found.push_back(block.scene);
        }
        return found;
    };
    EXPECT_THAT(captions(scenes("eggs", Kind::search).at(0).search->frames),
                testing::ContainsRegex("2 broken, a new best.*Egg 1 hits egg 3.*3 broken, a new"));
    const std::vector<Scene> ladders = scenes("ladder", Kind::example);
    EXPECT_THAT(sentences(ladders.at(0).reasons), HasSubstr("1 cycle"));
    EXPECT_THAT(sentences(ladders.at(1).reasons), HasSubstr("at least 2 - 1 = 1"));
    EXPECT_THAT(ladders.at(1).verdict().caption.english, HasSubstr("impossible"));
}

TEST(Lesson, HasTheSamePartsInBothLanguagesAndRightAnswers) {
    for (const Puzzle& puzzle : all_puzzles()) {
        const Lesson english = lesson_of(puzzle, Language::english);
        const Lesson korean = lesson_of(puzzle, Language::korean);
        ASSERT_EQ(english.blocks.size(), korean.blocks.size()) << puzzle.name;
        for (std::size_t index = 0; index < english.blocks.size(); ++index) {
            const LessonBlock& block = english.blocks[index];
            EXPECT_EQ(block.kind, korean.blocks[index].kind) << block.words;
            EXPECT_EQ(block.input, korean.blocks[index].input);
            if (block.input.empty()) continue;
            EXPECT_THAT(block.scene.verdict().caption.english,
                        HasSubstr(formatted("Answer: {}.", plain_answer(puzzle, block.input))));
        }
    }
}

TEST(Lesson, GivesEveryKnownMistakeATinyCounterexample) {
    for (const Puzzle& puzzle : all_puzzles()) {
        const Lesson lesson = lesson_of(puzzle, Language::english);
        const std::string text = lesson_text(lesson, false);
        const std::string page = lesson_page(lesson);
        for (const KnownMistake& mistake : puzzle.test_plan().mistakes) {
            SCOPED_TRACE(mistake.id);
            const auto block = std::ranges::find(lesson.blocks, mistake.id, &LessonBlock::id);
            ASSERT_NE(block, lesson.blocks.end());
            ASSERT_NE(block->input, "");
            EXPECT_LE(lines_of(block->input).size(), 16);
            const int printed = mistake.output(block->input).value();
            const int answer = plain_answer(puzzle, block->input);
            EXPECT_NE(printed, answer);
            EXPECT_THAT(block->words, HasSubstr(formatted("prints {}, not {}", printed, answer)));
            EXPECT_FALSE(mistake.habit.empty());
            EXPECT_THAT(text, HasSubstr(formatted("\n  {}\n", mistake.id)));
            EXPECT_THAT(page, HasSubstr(formatted("id=\"{}\"", mistake.id)));
        }
    }
}

TEST(LessonCommand, FitsATerminal) {
    for (const Puzzle& puzzle : all_puzzles()) {
        for (const char* language : {"en", "ko"}) {
            const Finished run =
                run_unstuck({"show", std::string(puzzle.name), "--lesson", "--lang", language});
            EXPECT_EQ(run.status, 0);
            EXPECT_GT(lines_of(run.out).size(), 100);
            for (const auto line : lines_of(run.out)) EXPECT_LE(display_width(line), 80) << line;
        }
    }
}

TEST(LessonCommand, WritesAPageAndRefusesWhatItCannotDo) {
    const Scratch scratch;
    const std::string page = scratch.path("lesson.html");
    EXPECT_EQ(run_unstuck({"show", "--lesson"}).status, 2);
    EXPECT_EQ(run_unstuck({"show", "eggs", "-o", page}).status, 2);
    EXPECT_EQ(run_unstuck({"show", "eggs", "--lesson", "-o", scratch.path("x.pdf")}).status, 2);
    EXPECT_TRUE(std::filesystem::is_empty(scratch.folder()));
    EXPECT_EQ(run_unstuck({"show", "eggs", "--lesson", "-o", page}).status, 0);
    EXPECT_THAT(file_text(page), HasSubstr("<code>held</code>"));
}

}  // namespace
}  // namespace unstuck::test
