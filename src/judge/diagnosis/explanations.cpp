#include "judge/diagnosis/explanations.hpp"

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
    if (!slip && !condition && !fault && survey.witness().trial.verdict == Verdict::wrong_answer) {
        if (const auto line = suspect_line_remark(survey, program)) causes.push_back(*line);
    }
    return causes;
}

}  // namespace unstuck::judge
