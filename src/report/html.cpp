#include "report/html.hpp"

#include "base/format.hpp"
#include "explain/illustrate.hpp"
#include "judge/cases.hpp"
#include "report/text.hpp"
#include "report/words.hpp"

namespace unstuck::judge {
namespace {

ReportSections single_page(const Puzzle& puzzle, const Judgement& judgement, Language language,
                           bool hint) {
    ReportSections page{headline(judgement)};
    const auto add = [&](const Text& heading, const std::string& body, bool preformatted) {
        if (!body.empty()) page.sections.push_back({heading, body, preformatted});
    };
    constexpr std::size_t most_lines = 40;
    if (judgement.verdict == Verdict::accepted) {
        add({"Time and memory", "시간과 메모리"}, usage_line(judgement).in(language), false);
    }
    add({"Compiler", "컴파일러 메시지"}, excerpt(judgement.compiler_output, most_lines), true);
    add({"Diagnosis", "진단"}, sentences(judgement.diagnosis).in(language), false);
    if (const auto& failure = judgement.failure) {
        const std::string& input = failure->test.input;
        const bool fits = fits_on_screen(input);
        add({"Failing input", "반례"},
            fits ? input : puzzle.test_plan().describe(input).in(language), fits);
        if (!hint) {
            add({"Your output", "출력"}, excerpt(failure->run.output, most_lines), true);
            add({"Right answer", "정답"}, std::to_string(failure->test.expected), true);
        }
    }
    add({"Warnings", "주의"}, sentences(judgement.warnings).in(language), false);
    return page;
}

}  // namespace

std::string html_report(const Puzzle& puzzle, std::span<const Judgement> judgements,
                        Language language, bool hint) {
    if (judgements.size() == 1 && judgements[0].verdict) {
        constexpr std::size_t most_replayed_bytes = 4096;
        const auto& failure = judgements[0].failure;
        const bool replayed = failure && !hint && failure->test.input.size() <= most_replayed_bytes;
        return report_page(puzzle, replayed ? failure->test.input : "",
                           single_page(puzzle, judgements[0], language, hint), language);
    }
    ReportSections page{say("{0}: verdicts", "{0}: 채점 결과", puzzle.title)};
    for (const Judgement& judgement : judgements) {
        const std::string details = judgement.verdict
                                        ? text_details(puzzle, judgement, {language, false, hint})
                                        : judgement.error.in(language);
        page.sections.push_back({headline(judgement), details, true});
    }
    return report_page(puzzle, "", page, language);
}

}  // namespace unstuck::judge
