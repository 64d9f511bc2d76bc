// The phrases that every form of report shares.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/judgement.hpp"

namespace unstuck::judge {

// As in JSON: "wrong_answer".
std::string_view verdict_key(Verdict verdict);
Text verdict_words(std::optional<Verdict> verdict);

// "main.py: accepted on 812 tests".
Text headline(const Judgement& judgement);
Text usage_line(const Judgement& judgement);

// The diagnosis, the compiler's first error or the reason for having no verdict, on one line.
Text explanation(const Judgement& judgement);
Text sentences(const std::vector<Remark>& remarks);

// The start of a program's text, safe for a terminal, each line ending in LF.
std::string excerpt(std::string_view text, std::size_t most_lines, std::string_view indent = {});

}  // namespace unstuck::judge
