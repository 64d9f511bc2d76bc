// Reads signals, exceptions and stack traces.
#pragma once

#include <string_view>
#include <vector>

#include "judge/run.hpp"
#include "source/remark.hpp"

namespace unstuck::judge {

bool has_exception(const Run& run);

std::vector<Remark> crash_remarks(const Run& run, const RunLimits& limits,
                                  std::string_view file_name);

// The line of the first "FILE:12" in a trace.
std::optional<int> line_in_trace(std::string_view trace, std::string_view file_name);

// " on line 12", to go inside a sentence; empty when there is no line.
Text on_line(std::optional<int> line);

}  // namespace unstuck::judge
