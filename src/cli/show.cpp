#include <string>

#include "base/format.hpp"
#include "cli/command.hpp"
#include "kit/plan_text.hpp"
#include "puzzles/list.hpp"

namespace unstuck::cli {
namespace {

Text full_statement(const Puzzle& puzzle) {
    const Answer answer = puzzle.rules().read(puzzle.example(), {}, {})->solve({});
    NumberWriter moves;
    write_plan_lines(answer.plan, moves);
    const auto without_heading_marks = [&](Language language) {
        return replaced(std::string(puzzle.statement(language)), "\n# ", "\n");
    };
    const Text statement{without_heading_marks(Language::english),
                         without_heading_marks(Language::korean)};
    return say(
        "{0} ({1})\nLimits: {3} s, {4} MB. Source: Baekjoon Online Judge, problem {2}.\n\n{5}\n"
        "Example input\n{6}\nExample output\n{7}\n\nMoves that reach it, as `{8}`\n{9}",
        "{0} ({1})\n제한: {3}초, {4} MB. 출처: 백준 온라인 저지 {2}번.\n\n{5}\n"
        "예제 입력\n{6}\n예제 출력\n{7}\n\n그 답을 만드는 방법 (`{8}`)\n{9}",
        puzzle.title, puzzle.name, puzzle.problem_number, puzzle.time_limit_seconds,
        puzzle.memory_limit_mib, statement, puzzle.example(), *answer.answer,
        puzzle.rules().move_format, moves.take());
}

class ShowCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.puzzle(puzzle_, Arguments::Need::optional);
        arguments.examples({"unstuck show", "unstuck show eggs --lang ko"});
    }

    Exit run(Console& console) override {
        if (puzzle_ != nullptr) {
            Console::print(full_statement(*puzzle_).in(console.language()));
            return Exit::done;
        }
        for (const Puzzle& puzzle : all_puzzles()) {
            console.print_line(
                verbatim(formatted("{:<9}{:<7}", puzzle.name, puzzle.problem_number)) +
                puzzle.title);
        }
        return Exit::done;
    }

private:
    const Puzzle* puzzle_ = nullptr;
};

}  // namespace

std::unique_ptr<Command> make_show() { return std::make_unique<ShowCommand>(); }

}  // namespace unstuck::cli
