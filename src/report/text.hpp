// The full report on one program, for a terminal.
#pragma once

#include <string>

#include "judge/judgement.hpp"
#include "kit/puzzle.hpp"

namespace unstuck::judge {

struct TextStyle {
    Language language = Language::english;
    bool colour = false;
    bool hint = false;  // the failing input, and nothing that gives the mistake away
};

std::string text_report(const Puzzle& puzzle, const Judgement& judgement, const TextStyle& style);
// The same without its headline.
std::string text_details(const Puzzle& puzzle, const Judgement& judgement, const TextStyle& style);

}  // namespace unstuck::judge
