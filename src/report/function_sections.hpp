// The failure of a function: its arguments by name, and what it returned beside what it printed.
#pragma once

#include <vector>

#include "report/sections.hpp"

namespace unstuck::report {

// "a = [1, 2], k = 3".
std::string named_arguments(std::string_view input, const judge::FunctionInfo& function);

// For an input that fits on the screen.
std::vector<Section> argument_sections(const judge::Counterexample& failure,
                                       const judge::FunctionInfo& function);

std::vector<Section> return_sections(const judge::Counterexample& failure,
                                     const judge::FunctionInfo& function);

// "friend.java", or "a.py and b.cpp".
Text reference_names(const judge::FunctionInfo& function);

}  // namespace unstuck::report
