// The values of inputs and outputs that no shape reads for us.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "input/tree.hpp"
#include "judge/problem.hpp"

namespace unstuck::judge {

// Split at blanks, and at the brackets and commas of a function's JSON.
std::vector<std::string_view> words_of(std::string_view text);
std::optional<std::int64_t> integer_in(std::string_view word);

// The first line's values stand alone, and the later lines are rows. `names` is as in ProblemInfo.
input::Fields fields_by_layout(std::string_view text, std::string_view names);

// A function's arguments as its author sees them: each with its length, its items and, for a table,
// its first columns. Only the columns of one table share a line.
input::Fields fields_of_arguments(std::string_view text, const FunctionInfo& function);

}  // namespace unstuck::judge
