#include "kit/lesson/lesson.hpp"

#include <utility>

#include "base/format.hpp"
#include "kit/lesson/counterexample.hpp"

namespace unstuck {
namespace {

using Kind = LessonBlock::Kind;

LessonBlock illustrated(const Puzzle& puzzle, Kind kind, std::string input) {
    Scene scene =
        puzzle.rules().read(input, {}, {})->illustrate({.with_search = kind == Kind::search});
    return {.kind = kind, .input = std::move(input), .scene = std::move(scene)};
}

// What follows @example or @search.
std::string input_after_directive(const Puzzle& puzzle, std::string_view line) {
    const std::size_t space = line.find(' ');
    if (space == std::string_view::npos) return std::string(puzzle.example());
    return replaced(std::string(line.substr(space + 1)), " / ", "\n") + '\n';
}

void add_mistakes(Lesson& lesson, const Puzzle& puzzle) {
    for (const KnownMistake& mistake : puzzle.test_plan().mistakes) {
        Text words = say("The program {0}.", "{0} 실수입니다.", mistake.habit);
        LessonBlock block{Kind::mistake};
        if (const auto found = find_counterexample(puzzle, mistake)) {
            block = illustrated(puzzle, Kind::mistake, found->input);
            words = words + say(" Here it prints {0}, not {1}:", " 반례(정답 {1}, 출력 {0}):",
                                found->printed, found->answer);
        }
        block.id = mistake.id;
        block.words = words.in(lesson.language);
        lesson.blocks.push_back(std::move(block));
    }
}

// `goes_on` tells that no blank line came before this one.
void add_line(Lesson& lesson, const Puzzle& puzzle, std::string_view line, bool goes_on) {
    std::vector<LessonBlock>& blocks = lesson.blocks;
    if (line == "@mistakes") {
        add_mistakes(lesson, puzzle);
    } else if (line.starts_with('@')) {
        blocks.push_back(illustrated(puzzle,
                                     line.starts_with("@search") ? Kind::search : Kind::example,
                                     input_after_directive(puzzle, line)));
    } else if (line.starts_with("# ") || line.starts_with("- ")) {
        blocks.push_back(
            {line[0] == '#' ? Kind::heading : Kind::item, std::string(line.substr(2))});
    } else if (line.starts_with("    ")) {
        if (!goes_on) blocks.push_back({Kind::code});
        blocks.back().words.append(line.substr(4)).append("\n");
    } else if (goes_on) {
        blocks.back().words.append(" ").append(trimmed(line));
    } else {
        blocks.push_back({Kind::paragraph, std::string(line)});
    }
}

}  // namespace

Lesson lesson_of(const Puzzle& puzzle, Language language) {
    Lesson lesson{language, say("{0}: a lesson", "{0}: 풀이 해설", puzzle.title)};
    const std::string path =
        formatted("src/puzzles/{}/lesson/{}.txt", puzzle.name, Text{"en", "ko"}.in(language));
    bool goes_on = false;
    for (const std::string_view line : lines_of(asset(path))) {
        if (!line.empty()) add_line(lesson, puzzle, line, goes_on);
        goes_on = !line.empty() && !line.starts_with("# ");
    }
    return lesson;
}

}  // namespace unstuck
