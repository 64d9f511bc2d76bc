// What must hold of every puzzle's scene, in every medium.
#include <gmock/gmock.h>

#include <limits>

#include "base/columns.hpp"
#include "base/unicode.hpp"
#include "explain/markup.hpp"
#include "explain/page.hpp"
#include "explain/scenes.hpp"
#include "explain/svg.hpp"
#include "explain/terminal.hpp"

namespace unstuck::test {
namespace {

using testing::HasSubstr;
using testing::Not;

void expect_agreement_with_solver(const Puzzle& puzzle, const std::string& input) {
    SCOPED_TRACE(input);
    const int answer = *puzzle.rules().read(input, {}, {})->solve({}).answer;
    const Scene scene = scene_of(puzzle.name, {.input = input, .with_search = true});
    EXPECT_THAT(scene.verdict().caption.english, HasSubstr(formatted("Answer: {}.", answer)));
    EXPECT_THAT(captions(scene.search->frames), testing::EndsWith(formatted(" {}.\n", answer)));
    EXPECT_FALSE(scene.reasons.empty());
    for (const Language language : {Language::english, Language::korean}) {
        const std::string text = scene_text(scene, puzzle.title, {language});
        for (const std::string_view line : lines_of(text))
            EXPECT_LE(display_width(line), 80) << line;
    }
}

TEST(EveryScene, EndsOnTheSolversAnswerInBothViews) {
    for (const Puzzle& puzzle : all_puzzles()) {
        const Generator& generator = puzzle.generator();
        for (const Family& family : generator.families) {
            for (int extra = 0; extra < 4; ++extra) {
                Size size;
                for (const SizeRange& range : generator.dimensions)
                    size.push_back(range.low + 1 + extra);
                expect_agreement_with_solver(puzzle,
                                             generated_text(generator, family.name, size, extra));
            }
        }
    }
}

TEST(EveryScene, MarksAMoveThatIsFarOutOfRange) {
    for (const Puzzle& puzzle : all_puzzles()) {
        for (const int number :
             {std::numeric_limits<int>::min(), -1, std::numeric_limits<int>::max()}) {
            const int width = puzzle.rules().move_width;
            const Plan plan{width, std::vector(width, number)};
            const Scene scene =
                scene_of(puzzle.name, {.input = puzzle.example(), .own_plan = &plan});
            EXPECT_THAT(scene.verdict().caption.english, testing::StartsWith("Move 1 ("));
            EXPECT_EQ(scene.verdict().ink, Ink::bad);
        }
    }
}

void expect_summary(std::string_view puzzle, const std::string& input, const Plan* plan = nullptr) {
    const Scene scene = scene_of(puzzle, {.input = input, .own_plan = plan, .with_search = true});
    EXPECT_FALSE(scene.undrawn.empty());
    EXPECT_LT(lines_of(scene_text(scene, {}, {})).size(), 250);
    EXPECT_LT(scene_svg(scene, {}, Language::english).size(), 100'000);
    EXPECT_LT(page_html({}, "", &scene, Language::korean).size(), 1'000'000);
}

TEST(LargeScene, IsSummarisedAndSaysSo) {
    const Generator& trees = find_puzzle("penguin").generator();
    for (const Family& family : trees.families) {
        expect_summary("penguin", generated_text(trees, family.name, {}, 1));
    }
    expect_summary("ladder", "1000000 2 1000000  500 70000  900000 3");

    std::string eggs = "5000";
    Plan pairs{2};
    for (int egg = 0; egg < 5000; ++egg) {
        eggs += " 1000000 1000000";
        pairs.numbers.push_back(egg);
    }
    expect_summary("eggs", eggs, &pairs);
}

TEST(TerminalDrawing, KeepsColumnsBesideKoreanAndJoinsLines) {
    const Drawing drawing{
        Route{{{10, 0}, {10, 50}}}, Route{{{10, 50}, {40, 50}}, Stroke::marked_bar},
        Label{{0, 0}, {"top", "맨 위"}, Anchor::end}, Label{{0, 50}, verbatim("7"), Anchor::end}};
    EXPECT_THAT(drawing_lines(drawing, {Language::korean}),
                testing::ElementsAre("맨 위 |", "    7 +==="));
    EXPECT_THAT(drawing_lines(drawing, {}), testing::ElementsAre("top |", "  7 +==="));
}

TEST(Columns, AlignAndWrapByDisplayWidth) {
    EXPECT_THAT(aligned({{"계란", "1"}, {"egg", "22"}}),
                testing::ElementsAre("계란  1", "egg   22"));
    EXPECT_THAT(wrapped("가나 다라 a", 7), testing::ElementsAre("가나", "다라 a"));
}

TEST(Markup, EscapesAnyBytes) {
    EXPECT_EQ(markup_escaped("<a href=\"x\">&'\n\x1b\xff"),
              "&lt;a href=&quot;x&quot;&gt;&amp;&#39;\n\\x1b\\xff");
}

}  // namespace
}  // namespace unstuck::test
