#pragma once

#include <span>
#include <string>

#include "judge/judgement.hpp"
#include "kit/puzzle.hpp"

namespace unstuck::judge {

// One self-contained page. For a single program it replays the right answer to the failing input.
// A `hint` page shows failing inputs and nothing that gives the mistake away.
std::string html_report(const Puzzle& puzzle, std::span<const Judgement> judgements,
                        Language language, bool hint);

}  // namespace unstuck::judge
