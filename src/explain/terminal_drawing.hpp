// Drawings as characters. They are ASCII, because box-drawing characters take two columns in many
// Korean terminals.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kit/picture/drawing.hpp"

namespace unstuck {

struct TerminalStyle {
    Language language = Language::english;
    bool colour = false;
};

std::string inked(std::string_view text, Ink ink, const TerminalStyle& style);

// Without line feeds or trailing spaces.
std::vector<std::string> drawing_lines(const Drawing& drawing, const TerminalStyle& style);

}  // namespace unstuck
