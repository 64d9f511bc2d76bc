#include "judge/diagnosis/explanations.hpp"
#include <algorithm>
#include "base/format.hpp"

namespace unstuck::judge {

std::vector<Remark> causes_in(Survey& survey, Program& program, Problem& problem,
                              const std::optional<Remark>& fault) {
    constexpr std::size_t most_causes = 2;
    if (survey.fails_only_together()) {
        if (const auto relation = relation_remark(survey)) return {*relation};
    }
    survey.widen();
    const std::optional<Claim> claim = claim_from(survey);
    const std::optional<Remark> condition = claim ? std::optional(claim->remark) : std::nullopt;
    const bool overflows = fault && fault->kind == RemarkKind::overflow;
    std::optional<Remark> slip;
    if (!fault || overflows)
        slip = slip_remark(survey, program, problem, overflows ? fault->line : std::nullopt);
    std::vector<Remark> causes;
    // A slip says all that a relation would.
    for (const std::optional<Remark>& cause :
         {slip, condition, slip ? std::nullopt : relation_remark(survey)}) {
        if (cause && causes.size() < most_causes) causes.push_back(*cause);
    }
    // It takes a build, and a crash or a sanitizer has a line already.
    if (causes.size() < most_causes && !slip && !condition && !fault &&
        survey.witness().trial.verdict == Verdict::wrong_answer) {
        if (const auto line = suspect_line_remark(survey, program)) causes.push_back(*line);
    }
    const auto failures = std::ranges::count_if(survey.samples(), &Sample::fails);
    const auto tried = std::ssize(survey.samples());
    if (causes.empty() && !fault && survey.witness().trial.verdict == Verdict::wrong_answer &&
        tried >= 20 && 3 * failures > 2 * tried) {
        causes.push_back(
            {"mostly-wrong",
             say("It fails {0} of {1} short inputs, so look at the method and not for an edge "
                 "case.",
                 "짧은 입력 {1}개 중 {0}개를 틀리니, 예외적인 경우보다 풀이 자체를 살펴보세요.",
                 failures, tried)});
    }
    return causes;
}

}  // namespace unstuck::judge
