// The full report on one program, for a terminal.
#pragma once

#include <string>

#include "explain/terminal_drawing.hpp"
#include "judge/judgement.hpp"

namespace unstuck::report {

std::string text_report(const judge::Judgement& judgement, const TerminalStyle& style, bool hint);

}  // namespace unstuck::report
