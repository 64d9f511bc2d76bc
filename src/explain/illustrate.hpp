// The right play of one input, for commands that show it beside something else.
#pragma once

#include <string>
#include <string_view>

#include "explain/page.hpp"
#include "kit/puzzle.hpp"

namespace unstuck {

// A compact terminal drawing of a small input with its right play. Throws InputError.
std::string drawn_play(const Puzzle& puzzle, std::string_view input, Language language,
                       bool colour);

// One page with the sections, escaped, and then the replay of `input` unless that is empty.
// Throws InputError.
std::string report_page(const Puzzle& puzzle, std::string_view input, const ReportSections& report,
                        Language language);

}  // namespace unstuck
