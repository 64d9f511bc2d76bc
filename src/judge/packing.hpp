// Lets the judge's plain data be packed into bytes. Only caches and a site's own files hold those,
// so the layout may change with any release.
#pragma once

#include "input/assets/packing.hpp"
#include "judge/evidence.hpp"
#include "judge/problem.hpp"

namespace unstuck {

void members(auto& stream, Text& text) { stream(text.english, text.korean); }
void members(auto& stream, Remark& remark) {
    stream(remark.id, remark.text, remark.line, remark.kind, remark.remedy);
}

namespace judge {

void members(auto& stream, Comparison& how) {
    stream(how.minds_case, how.spacing, how.absolute_tolerance, how.relative_tolerance);
}
void members(auto& stream, ProblemInfo& info) {
    stream(info.name, info.title, info.time_limit_seconds, info.memory_limit_mib, info.answer_form,
           info.case_origin, info.comparison, info.has_allowances);
}
void members(auto& stream, Test& test) {
    stream(test.input, test.answer, test.origin, test.cost, test.purpose, test.has_answer,
           test.is_shrunk, test.group);
}
void members(auto& stream, Loss& loss) { stream(loss.id, loss.cause, loss.count); }
void members(auto& stream, Round& round) { stream(round.tests, round.losses, round.caveats); }
void members(auto& stream, Evidence& evidence) {
    stream(evidence.by_origin, evidence.without_answer, evidence.largest_input_bytes,
           evidence.losses);
}

}  // namespace judge
}  // namespace unstuck
