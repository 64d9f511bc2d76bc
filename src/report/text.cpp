#include "report/text.hpp"

#include "base/format.hpp"
#include "explain/illustrate.hpp"
#include "judge/cases.hpp"
#include "judge/diagnosis/crash.hpp"
#include "report/words.hpp"

namespace unstuck::judge {
namespace {

constexpr std::string_view margin = "    ";
constexpr std::size_t most_shown_lines = 8;

Text shown_input(const Puzzle& puzzle, const std::string& input) {
    const Text description = puzzle.test_plan().describe(input);
    if (!fits_on_screen(input)) {
        return say("Failing input, too long to print: {0}.\n",
                   "반례(너무 길어 출력하지 않습니다): {0}\n", description);
    }
    return say("Failing input:\n{0}", "반례:\n{0}", excerpt(input, input.size(), margin));
}

Text shown_output(const Trial& failure) {
    const std::string_view output = trimmed(failure.run.output);
    if (output.empty()) return {"Your output:  nothing\n", "출력: 없음\n"};
    const bool one_line = output.find('\n') == output.npos;
    const std::string shown = excerpt(output, most_shown_lines, one_line ? "" : margin);
    return one_line ? say("Your output:  {0}", "출력: {0}", shown)
                    : say("Your output:\n{0}", "출력:\n{0}", shown);
}

// For a crash that the diagnosis cannot read, as in a language run by --command.
Text shown_errors(const Trial& failure) {
    const std::string_view errors = trimmed(failure.run.errors);
    if (failure.verdict != Verdict::runtime_error || errors.empty() || has_exception(failure.run)) {
        return {};
    }
    return verbatim("stderr:\n" + excerpt(errors, most_shown_lines, margin));
}

Text shown_moves(const Puzzle& puzzle, const std::string& input) {
    const Plan plan = fits_on_screen(input) ? solved(puzzle, input, true).plan : Plan{};
    std::vector<std::string> moves;
    for (std::size_t move = 0; move < plan.size(); ++move) {
        std::vector<std::string> numbers;
        for (const int number : plan[move]) numbers.push_back(std::to_string(number + 1));
        moves.push_back(joined(numbers, " "));
    }
    if (moves.empty()) return {};
    return say(", by the moves ({0}) {1}", " (방법: {1})", puzzle.rules().move_format,
               joined(moves, ", "));
}

Text failure_section(const Puzzle& puzzle, const Judgement& judgement, const TextStyle& style) {
    const TestCase& test = judgement.failure->test;
    Text section = shown_input(puzzle, test.input);
    if (judgement.is_shrunk && !fits_on_screen(test.input)) {
        section = section +
                  say("Shrinking stopped here: the trouble may start at about this size.\n",
                      "더 줄이지 못했습니다. 이 정도 크기부터 문제가 생기는 것으로 보입니다.\n");
    }
    if (style.hint) return section;
    section = section + shown_output(*judgement.failure) + shown_errors(*judgement.failure) +
              say("Right answer: {0}{1}\n\n", "정답: {0}{1}\n\n", test.expected,
                  shown_moves(puzzle, test.input));
    if (fits_on_screen(test.input)) {
        const std::string drawing = drawn_play(puzzle, test.input, style.language, style.colour);
        section = section + verbatim(drawing + '\n');
    }
    for (const Remark& remark : judgement.diagnosis)
        section = section + remark.text + verbatim("\n");
    return section;
}

}  // namespace

std::string text_report(const Puzzle& puzzle, const Judgement& judgement, const TextStyle& style) {
    const bool accepted = judgement.verdict == Verdict::accepted;
    std::string report = headline(judgement).in(style.language);
    if (style.colour) report = formatted("\x1b[1;{}m{}\x1b[0m", accepted ? 32 : 31, report);
    return report + (judgement.failure ? "\n\n" : "\n") + text_details(puzzle, judgement, style);
}

std::string text_details(const Puzzle& puzzle, const Judgement& judgement, const TextStyle& style) {
    std::string report;
    if (judgement.verdict == Verdict::accepted)
        report = usage_line(judgement).in(style.language) + '\n';
    if (judgement.failure) report += failure_section(puzzle, judgement, style).in(style.language);
    constexpr std::size_t most_compiler_lines = 20;
    report += excerpt(judgement.compiler_output, most_compiler_lines, margin);
    for (const Remark& warning : judgement.warnings) {
        report += say("Warning: {0}\n", "주의: {0}\n", warning.text).in(style.language);
    }
    return report;
}

}  // namespace unstuck::judge
