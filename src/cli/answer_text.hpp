// How `solve` writes what it found.
#pragma once

#include "base/number_writer.hpp"
#include "kit/puzzle.hpp"

namespace unstuck::cli {

enum class AnswerForm { number, moves, json };

// A stopped search has no number, so that form is then empty.
void write_answer(const Puzzle& puzzle, const Answer& answer, AnswerForm form, NumberWriter& out);

Text stop_note(const Outcome& outcome);
Text progress_line(Goal goal, const Progress& progress);

}  // namespace unstuck::cli
