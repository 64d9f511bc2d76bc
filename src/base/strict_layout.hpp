#pragma once

#include <string_view>

namespace unstuck {

// Throws InputError unless the first line holds `header_numbers` numbers and every other line two,
// with single spaces between them, LF after them, no leading zeros and nothing else.
void check_strict_layout(std::string_view text, int header_numbers);

}  // namespace unstuck
