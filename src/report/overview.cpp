#include "report/overview.hpp"

#include <algorithm>
#include <map>

#include "base/columns.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "report/words.hpp"

namespace unstuck::report {
namespace {

Overview programs_overview(std::span<const judge::Judgement> judgements, Language language) {
    Overview overview{{{Text{"source", "파일"}.in(language)},
                       {Text{"verdict", "결과"}.in(language)},
                       {Text{"remarks", "설명"}.in(language)}}};
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        const judge::Judgement& judgement = judgements[index];
        overview.push_back({{printable(judgement.source), index},
                            {verdict_words(judgement.verdict()).in(language)},
                            {explanation(judgement).in(language)}});
    }
    return overview;
}

Overview study_overview(std::span<const judge::Judgement> judgements, const Roster& roster,
                        Language language) {
    // Numbers in their order, then the other sites', then the files that have no problem.
    const auto key_of = [](const std::string& name) {
        return std::tuple(name.empty(), name.substr(0, name.find('/') + 1), name.size(), name);
    };
    std::map<decltype(key_of("")), std::size_t> columns;
    for (const judge::Judgement& judgement : judgements)
        columns[key_of(judgement.problem.name)] = 0;
    Overview overview{{{Text{"member", "구성원"}.in(language)}}};
    // After Ctrl-C, an empty cell may stand for a file that was not reached.
    std::vector<Cell> empty_row{{}};
    for (auto& [key, column] : columns) {
        const std::string& name = std::get<3>(key);
        column = overview[0].size();
        overview[0].push_back(
            {name.empty() ? Text{"other files", "그 밖의 파일"}.in(language) : printable(name)});
        empty_row.push_back({name.empty() || roster.unjudged > 0
                                 ? "-"
                                 : Text{"not submitted", "미제출"}.in(language)});
    }
    std::map<std::pair<bool, std::string>, std::vector<Cell>> rows;
    const auto row_of = [&](const std::string& member) -> auto& {
        const auto [row, is_new] = rows.try_emplace({member.empty(), member});
        if (is_new)
            row->second = member.empty() ? std::vector<Cell>(empty_row.size(), {"-"}) : empty_row;
        row->second[0].text =
            member.empty() ? Text{"(no name)", "(이름 없음)"}.in(language) : printable(member);
        return row->second;
    };
    for (const std::string& member : roster.members) row_of(member);
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        const judge::Judgement& judgement = judgements[index];
        std::vector<Cell>& row = row_of(judgement.member);
        row[0].judgement = row[0].judgement.value_or(index);
        Cell& cell = row[columns[key_of(judgement.problem.name)]];
        const bool is_disputed =
            std::ranges::count(judgement.warnings, RemarkKind::disagreement, &Remark::kind) > 0;
        const std::string verdict =
            (is_disputed ? Text{"disagreement", "답이 갈림"} : verdict_words(judgement.verdict()))
                .in(language);
        if (!cell.judgement) cell = {verdict, index};
        if (!holds_any(cell.text, {verdict})) cell.text += ", " + verdict;
    }
    for (auto& [member, row] : rows) overview.push_back(std::move(row));
    return overview;
}

}  // namespace

Text partial_note(const Roster& roster) {
    if (roster.unjudged == 0) return {};
    return say("This is a partial result: judging was stopped with {0} to go.",
               "일부 결과입니다. 프로그램 {1}개를 남기고 채점을 중단했습니다.",
               counted(roster.unjudged, "program"), roster.unjudged);
}

Overview overview_of(std::span<const judge::Judgement> judgements, const Roster& roster,
                     Language language) {
    return roster.method.empty() ? programs_overview(judgements, language)
                                 : study_overview(judgements, roster, language);
}

std::string overview_text(const Overview& overview) {
    constexpr std::size_t problems_at_a_time = 5;
    std::string text;
    for (std::size_t first = 1; first < overview[0].size(); first += problems_at_a_time) {
        std::vector<std::vector<std::string>> rows;
        for (const std::vector<Cell>& row : overview) {
            const auto cells =
                std::span(row).subspan(first, std::min(problems_at_a_time, row.size() - first));
            rows.push_back({row[0].text});
            for (const Cell& cell : cells) rows.back().push_back(cell.text);
        }
        text += formatted("\n{}\n", joined(aligned(rows), "\n"));
    }
    return text;
}

}  // namespace unstuck::report
