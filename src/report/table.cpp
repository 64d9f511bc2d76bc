#include "report/table.hpp"

#include <algorithm>

#include "base/columns.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "report/words.hpp"

namespace unstuck::report {

Table::Table(std::span<const std::filesystem::path> sources, Language language)
    : language_(language) {
    for (const std::filesystem::path& source : sources) {
        source_width_ = std::max(source_width_, display_width(printable(source.string())));
    }
}

std::string Table::header() const {
    return line({"source", "파일"}, {"verdict", "결과"}, {"tests", "테스트"}, {"remarks", "설명"});
}

std::string Table::row(const judge::Judgement& judgement) const {
    Text remarks = explanation(judgement);
    remarks = remarks + verbatim(remarks.empty() ? "" : " ") + sentences(judgement.warnings);
    return line(verbatim(printable(judgement.source)), verdict_words(judgement.verdict()),
                verbatim(with_commas(judgement.evidence.tests())), remarks);
}

std::string Table::line(const Text& source, const Text& verdict, const Text& tests,
                        const Text& remarks) const {
    const int verdict_width = display_width(verdict_words(judge::Verdict::memory_limit).english);
    std::string text = joined(
        {padded(source.in(language_), source_width_), padded(verdict.in(language_), verdict_width),
         padded(tests.in(language_), 6), remarks.in(language_)},
        "  ");
    text.erase(text.find_last_not_of(' ') + 1);
    return text + '\n';
}

}  // namespace unstuck::report
