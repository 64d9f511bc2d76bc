#pragma once

#include <span>
#include <string>

#include "judge/judgement.hpp"
#include "report/overview.hpp"

namespace unstuck::report {

// For an issue or a pull request. A study group's programs come under one heading for each folder.
std::string markdown_report(std::span<const judge::Judgement> judgements, Language language,
                            bool hint, const Roster& roster = {});

// Whether that function wrote this text.
bool is_markdown_report(std::string_view text);

}  // namespace unstuck::report
