// What one failing run shows by itself.
#pragma once

#include <vector>

#include <optional>
#include <span>
#include <string_view>
#include "judge/hunt.hpp"
#include "judge/run.hpp"
#include "judge/trial.hpp"
#include "source/remark.hpp"

namespace unstuck::judge {

std::vector<Remark> symptoms_of(const Trial& failure, const Program& program,
                                const ProblemInfo& problem);

// Whether the output has lines before those that hold its answer.
bool has_extra_lines(const Trial& failure);
Remark extra_output_remark();

// Runs a quick failure again a few times, and speaks up when the program then does something else.
std::optional<Remark> changing_answer(const Trial& failure, Program& program, Problem& problem);

bool has_exception(const Run& run);

std::vector<Remark> crash_remarks(const Run& run, const RunLimits& limits,
                                  std::string_view file_name);

// The line of the first "FILE:12" in a trace.
std::optional<int> line_in_trace(std::string_view trace, std::string_view file_name);

// " on line 12", to go inside a sentence; empty when there is no line.
Text on_line(std::optional<int> line);

std::optional<Remark> sanitizer_diagnosis(Program& program, const Trial& failure);

// For a program whose answers were right.
std::optional<Remark> sanitizer_warning(Program& program, Problem& problem,
                                        std::span<const PassedTest> passed);

}  // namespace unstuck::judge
