// Reads the constraints that a statement gives in prose.
#pragma once

#include <string>
#include <vector>

#include "problems/function/knowledge.hpp"

namespace unstuck::functions {

// What one line says, whether or not the examples agree.
Constraints read_line(const std::string& line, const Knowledge& knowledge);

// Keeps what the statement says and its examples obey. Returns the lines that gave nothing.
std::vector<std::string> read_prose(Knowledge& knowledge);

// Whether a line rules some inputs out, as "답이 없는 경우는 주어지지 않습니다" does.
bool is_promise(const std::string& line);

}  // namespace unstuck::functions
