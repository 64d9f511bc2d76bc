// Reads signals, exceptions and stack traces.
#pragma once

#include <string_view>
#include <vector>

#include "judge/judgement.hpp"

namespace unstuck::judge {

bool has_exception(const Run& run);

std::vector<Remark> crash_remarks(const Run& run, const RunLimits& limits,
                                  std::string_view file_name);

// " on line 12" for the first "FILE:12" in a trace; empty when there is none.
Text place_in_trace(std::string_view trace, std::string_view file_name);

}  // namespace unstuck::judge
