// Many short runs in one process, for languages where starting it costs more than the run.
//
// A driver in assets/ reads a line with a time budget in milliseconds, then for each input a line
// with its length and its bytes. For each, until the budget is spent, it writes a line
// "FAILED CPU_MS OUTPUT_BYTES ERROR_BYTES", then the output and the errors.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "native/invocation.hpp"

namespace unstuck::native {

inline constexpr std::int64_t batch_budget_ms = 400;

std::string batch_request(std::span<const std::string_view> inputs);

// The runs that the driver finished before it ended, for whatever reason.
std::vector<Run> batch_replies(const Run& driver);

}  // namespace unstuck::native
