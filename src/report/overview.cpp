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

Overview study_overview(std::span<const judge::Judgement> judgements, Language language) {
    std::map<std::pair<std::size_t, std::string>, std::size_t> columns;  // numbers in their order
    std::map<std::string, std::vector<Cell>> rows;
    const auto column_of = [&](const std::string& name) -> auto& {
        return columns[{name.size(), name}];
    };
    for (const judge::Judgement& judgement : judgements) {
        if (!judgement.problem.name.empty()) column_of(judgement.problem.name) = 0;
    }
    Overview overview{{{Text{"folder", "폴더"}.in(language)}}};
    for (auto& [key, column] : columns) {
        column = overview[0].size();
        overview[0].push_back({printable(key.second)});
    }
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        const judge::Judgement& judgement = judgements[index];
        if (judgement.problem.name.empty()) continue;
        std::vector<Cell>& row = rows[judgement.folder];
        row.resize(overview[0].size(), {"-"});
        row[0] = {printable(judgement.folder), row[0].judgement.value_or(index)};
        Cell& cell = row[column_of(judgement.problem.name)];
        const std::string verdict = verdict_words(judgement.verdict()).in(language);
        cell = cell.judgement ? Cell{formatted("{}, {}", cell.text, verdict), cell.judgement}
                              : Cell{verdict, index};
    }
    for (auto& [folder, row] : rows) overview.push_back(std::move(row));
    return overview;
}

}  // namespace

Overview overview_of(std::span<const judge::Judgement> judgements, Language language) {
    const bool is_study = !judgements.empty() && !judgements[0].folder.empty();
    return is_study ? study_overview(judgements, language)
                    : programs_overview(judgements, language);
}

std::string overview_text(const Overview& overview) {
    constexpr std::size_t problems_at_a_time = 5;
    std::string text;
    for (std::size_t first = 1; first < overview[0].size(); first += problems_at_a_time) {
        std::vector<std::vector<std::string>> rows;
        for (const std::vector<Cell>& row : overview) {
            const auto cells =
                std::span(row).subspan(first, std::min(problems_at_a_time, row.size() - first));
            if (!rows.empty() && std::ranges::none_of(cells, [](const Cell& cell) {
                    return cell.judgement.has_value();
                }))
                continue;
            rows.push_back({row[0].text});
            for (const Cell& cell : cells) rows.back().push_back(cell.text);
        }
        text += formatted("\n{}\n", joined(aligned(rows), "\n"));
    }
    return text;
}

}  // namespace unstuck::report
