#include <string>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/function_files.hpp"
#include "cli/problem_lookup.hpp"
#include "cli/problem_summary.hpp"
#include "explain/lesson_page.hpp"
#include "explain/terminal.hpp"
#include "kit/plan_text.hpp"
#include "puzzles/list.hpp"
#include "system/files.hpp"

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
        "예제 입력\n{6}\n예제 출력\n{7}\n\n이 답이 나오는 방법 (한 줄에 `{8}`)\n{9}",
        puzzle.title, puzzle.name, puzzle.problem_number, puzzle.time_limit_seconds,
        puzzle.memory_limit_mib, statement, puzzle.example(), *answer.answer,
        puzzle.rules().move_format, moves.take());
}

class ShowCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.texts("PROBLEM", words_, ProblemLookup::help());
        lookup_.declare(arguments);
        function_.declare(arguments);
        arguments.flag(
            "--lesson", lesson_,
            {"teach the method, with the common mistakes", "풀이 방법과 자주 하는 실수를 설명"});
        arguments.text(
            "-o,--output", "X.html", output_,
            {"write the lesson as a page with pictures", "해설을 그림이 있는 웹 페이지로 저장"});
        arguments.examples({"unstuck show", "unstuck show eggs --lang ko",
                            "unstuck show ladder --lesson",
                            "unstuck show penguin --lesson -o lesson.html"});
    }

    Exit run(Console& console) override {
        problem_ = joined(words_, " ");
        if (lesson_ || !output_.empty()) return teach(console);
        if (!function_.examples.empty() || !function_.constraints.empty()) {
            Console::print(function_.constraints_text().in(console.language()));
            return Exit::done;
        }
        const FoundProblem found = problem_.empty() ? FoundProblem{} : lookup_.require(problem_);
        if (!found.folder.empty()) {
            Console::print(
                problem_summary(problems::load_problem(found.folder)).in(console.language()));
            return Exit::done;
        }
        if (found.puzzle != nullptr) {
            Console::print(full_statement(*found.puzzle).in(console.language()));
            return Exit::done;
        }
        for (const Puzzle& puzzle : all_puzzles()) {
            console.print_line(
                verbatim(formatted("{:<9}{:<7}", puzzle.name, puzzle.problem_number)) +
                puzzle.title);
        }
        // Scripts read the list of puzzles from stdout.
        console.note(lookup_.collection_summary());
        return Exit::done;
    }

private:
    Exit teach(Console& console) const {
        if (!lesson_) throw Failure({"-o needs --lesson", "-o는 --lesson과 함께 써야 합니다"});
        if (problem_.empty()) {
            throw Failure(
                {"--lesson needs a PUZZLE; `unstuck show` lists them",
                 "--lesson에는 PUZZLE이 필요합니다. `unstuck show`로 목록을 볼 수 있습니다"});
        }
        if (!output_.empty() && !extension_of(output_).starts_with(".htm")) {
            throw Failure(say("-o takes a name that ends in .html, not \"{0}\"",
                              "-o에는 .html로 끝나는 이름을 주세요: \"{0}\"", printable(output_)));
        }
        const Lesson lesson = lesson_of(find_puzzle(problem_), console.language());
        if (output_.empty()) {
            Console::print(lesson_text(lesson, Console::has_colour()));
        } else {
            replace_file(output_, lesson_page(lesson));
            console.note(say("wrote {0}", "저장했습니다: {0}", printable(output_)));
        }
        return Exit::done;
    }

    std::vector<std::string> words_;
    std::string problem_;
    ProblemLookup lookup_;
    FunctionFlags function_;
    bool lesson_ = false;
    std::string output_;
};

}  // namespace

std::unique_ptr<Command> make_show() { return std::make_unique<ShowCommand>(); }

}  // namespace unstuck::cli
