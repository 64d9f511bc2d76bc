// What people's names for files and folders say.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace unstuck::study {

// Composed, since macOS saves Hangul letter by letter; and with plain forms for the odd blanks and
// full-width marks that tools put into names.
std::string normalised(std::string_view name);
// That, in lower case and without blanks or punctuation: what titles and names are compared by.
std::string folded(std::string_view name);
// Its parts between underscores, brackets and the like.
std::vector<std::string> words_of(std::string_view name, bool splits_at_blanks = true);

enum class Site { baekjoon, programmers, swea, other };

std::optional<Site> site_named_in(std::string_view name);
// What seems to be a problem's number: four to six digits.
std::string number_in(std::string_view name);

// Whether the number ends a handle, as in kim1234, and not "Main1234" or "boj1234".
bool is_in_handle(std::string_view name, std::string_view number);

// "week3", "0915", "Gold", "dfs", "java": it files solutions, and is nobody's name or title.
bool is_filing_word(std::string_view name);
// "team2", "3조".
bool is_team(std::string_view name);
// "1015" or "2024", which may as well be a problem's number.
bool is_day(std::string_view name);
bool is_year(std::string_view number);

}  // namespace unstuck::study
