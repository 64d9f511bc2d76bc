#pragma once

#include "judge/judgement.hpp"

namespace unstuck::report {

// A line for each finding, as compilers write them: "main.py:7:5: error: ...". One that has no line
// of its own stands on the first. `source` gives the columns.
std::string editor_lines(const judge::Judgement& judgement, std::string_view source,
                         Language language, bool hint);

}  // namespace unstuck::report
