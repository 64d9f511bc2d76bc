// The phrases that every form of report shares.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/judgement.hpp"

namespace unstuck::report {

// As in JSON: "wrong_answer".
std::string_view verdict_key(judge::Verdict verdict);
std::string_view origin_key(judge::Origin origin);
Text verdict_words(std::optional<judge::Verdict> verdict);

// "main.py: accepted on 812 tests".
Text headline(const judge::Judgement& judgement);
// What a verdict of accepted rests on.
Text evidence_line(const judge::Evidence& evidence);
Text usage_line(const judge::Judgement& judgement);

// The evidence, the diagnosis, the compiler's first error or why there is no verdict, on one line.
Text explanation(const judge::Judgement& judgement);
Text sentences(const std::vector<Remark>& remarks);

// Empty when there are no lines.
Text suspects_sentence(const std::vector<int>& lines);

// The start of a program's text, safe for a terminal, each line ending in LF.
std::string excerpt(std::string_view text, std::size_t most_lines);

// What a program has written for its author to read: all of it, up to 200 lines and 8 kB. Of more,
// which nobody would read, only the start.
std::string debugging_excerpt(std::string_view text);

}  // namespace unstuck::report
