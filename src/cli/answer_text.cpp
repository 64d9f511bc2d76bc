#include "cli/answer_text.hpp"

#include <optional>
#include <string>

#include "base/format.hpp"
#include "kit/plan_text.hpp"

namespace unstuck::cli {
namespace {

std::string number_or(std::optional<int> value, const char* nothing) {
    return value ? std::to_string(*value) : nothing;
}

}  // namespace

void write_answer(const Puzzle& puzzle, const Answer& answer, AnswerForm form, NumberWriter& out) {
    switch (form) {
        case AnswerForm::number:
            if (answer.answer) out.number(*answer.answer, '\n');
            break;
        case AnswerForm::moves:
            out.text(answer.answer ? formatted("# answer {}\n", *answer.answer)
                                   : formatted("# stopped: lower {}, upper {}\n", *answer.lower,
                                               number_or(answer.upper, "unknown")));
            write_plan_lines(answer.plan, out);
            break;
        case AnswerForm::json:
            // Streamed, not built as a tree: a plan may have 10^8 moves. No value needs escaping.
            out.text(formatted(
                R"({{"puzzle":"{}","status":"{}","answer":{},"lower":{},"upper":{},"moves":)",
                puzzle.name, answer.answer ? "solved" : "stopped", number_or(answer.answer, "null"),
                number_or(answer.lower, "null"), number_or(answer.upper, "null")));
            write_plan_json(answer.plan, out);
            out.text("}\n");
            break;
    }
    out.flush();
}

Text stop_note(const Outcome& outcome) {
    if (!outcome.upper) {
        return say("stopped before a proof: no plan found, and any plan needs at least {0}",
                   "증명하기 전에 멈췄습니다: 방법을 찾지 못했으며, 있다면 답은 {0} 이상입니다",
                   *outcome.lower);
    }
    return say("stopped before a proof: the answer is at least {0} and at most {1}",
               "증명하기 전에 멈췄습니다: 답은 {0} 이상 {1} 이하입니다", *outcome.lower,
               *outcome.upper);
}

Text progress_line(Goal goal, const Progress& progress) {
    const std::string lower = std::to_string(progress.lower);
    const std::string upper = number_or(progress.upper, "-");
    return say("best plan {0}, bound {1}, {2:.1f} s", "현재 최선 {0}, 한계 {1}, {2:.1f}초",
               goal == Goal::most ? lower : upper, goal == Goal::most ? upper : lower,
               progress.elapsed_seconds);
}

}  // namespace unstuck::cli
