// Why a program gives wrong answers, read off a survey of its runs. One file each.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "judge/diagnosis/survey.hpp"

namespace unstuck::judge {

// At most two of the remarks below, likeliest first. `fault` is what a sanitizer has seen.
std::vector<Remark> causes_in(Survey& survey, Program& program, Problem& problem,
                              const std::optional<Remark>& fault);

struct Claim {
    Remark remark;
    std::function<bool(const Sample&)> is_refuted_by;
};

// When it fails: the simplest condition that parts failing from passing inputs, and has then stood
// up to new ones. Nothing when no simple one does.
std::optional<Claim> claim_from(Survey& survey);

// How its wrong outputs stand to the right ones.
std::optional<Remark> relation_remark(const Survey& survey);

// A well-known slip, named only if a run confirms it. `overflow_line` is where a sanitizer saw one.
std::optional<Remark> slip_remark(const Survey& survey, Program& program, Problem& problem,
                                  std::optional<int> overflow_line);

// A line that all the failing inputs reach, and hardly any other; or else the first branch that the
// failing input and the nearest passing one take differently.
std::optional<Remark> suspect_line_remark(const Survey& survey, Program& program);

}  // namespace unstuck::judge
