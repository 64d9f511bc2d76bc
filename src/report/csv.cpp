#include "report/csv.hpp"

#include "base/format.hpp"
#include "base/tokens.hpp"
#include "base/unicode.hpp"
#include "report/words.hpp"

namespace unstuck::report {
namespace {

std::string csv_cell(std::string_view raw) {
    std::string text(trimmed(raw));
    const bool negative_number = text.starts_with('-') && whole_number(text.substr(1));
    if (text.find_first_of("=+-@") == 0 && !negative_number) text.insert(0, "'");
    if (text.find_first_of("\",;\n") == text.npos) return text;
    return '"' + replaced(text, "\"", "\"\"") + '"';
}

}  // namespace

std::string csv_header(bool is_study) {
    return formatted(
        "\uFEFFsource,verdict,tests,cpu_ms,memory_kib,diagnosis,warnings,input,expected,output{}"
        "\r\n",
        is_study ? ",folder,problem,member" : "");
}

std::string csv_row(const judge::Judgement& judgement, Language language) {
    std::vector<std::string> cells{
        printable(judgement.source),
        std::string(judgement.verdict() ? verdict_key(*judgement.verdict()) : ""),
        std::to_string(judgement.evidence.tests()),
        std::to_string(judgement.slowest_ms),
        std::to_string(judgement.peak_bytes / 1024),
        explanation(judgement).in(language),
        sentences(judgement.warnings).in(language)};
    if (const auto* failure = judgement.failure()) {
        const std::string& input = failure->trial.test.input;
        cells.push_back(judge::fits_on_screen(input) ? input : failure->description.in(language));
        cells.push_back(excerpt(failure->trial.test.answer, 8));
        cells.push_back(excerpt(failure->trial.run.output, 8));
    } else {
        cells.resize(cells.size() + 3);
    }
    if (!judgement.folder.empty())
        cells.insert(cells.end(), {printable(judgement.folder), printable(judgement.problem.name),
                                   printable(judgement.member)});
    for (std::string& cell : cells) cell = csv_cell(cell);
    return joined(cells, ",") + "\r\n";
}

}  // namespace unstuck::report
