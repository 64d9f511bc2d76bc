// Moves as users store them: one move a line with # comments, or the JSON that `solve` writes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/number_writer.hpp"
#include "kit/rules.hpp"

namespace unstuck {

void write_plan_lines(const Plan& plan, NumberWriter& out);
// An array of numbers, or of arrays when a move has several.
void write_plan_json(const Plan& plan, NumberWriter& out);

// Takes any integers: whether they are legal is for replay to say. Throws InputError.
Plan read_plan(std::string_view text, std::string_view puzzle_name, const Rules& rules);

}  // namespace unstuck
