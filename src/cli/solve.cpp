#include <optional>
#include <string>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/threads.hpp"
#include "cli/answer_text.hpp"
#include "cli/command.hpp"
#include "cli/loading.hpp"
#include "cli/problem_runs.hpp"
#include "system/interrupt.hpp"

namespace unstuck::cli {
namespace {

class SolveCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.puzzle_or_problem(puzzle_, other_.word, ProblemLookup::help());
        arguments.input_file(path_);
        arguments.flag("--moves", moves_,
                       {"print \"# answer N\", then one move a line",
                        "\"# answer N\" 다음에 방법을 한 줄에 하나씩 출력"});
        arguments.flag("--json", json_,
                       {"print the status, answer, bounds and moves as JSON",
                        "상태, 답, 답의 범위, 방법을 JSON으로 출력"});
        arguments.choice("--method", method_, {"fast", "plain"},
                         {"plain is the textbook search (default fast)",
                          "plain은 교과서식 기본 풀이 (기본값 fast)"});
        arguments.seconds("--time-limit", time_limit_,
                          {"stop then, with the best plan and exit status 3",
                           "시간이 다 되면 그때까지 찾은 풀이를 내고 멈춤 (종료 코드 3)"});
        arguments.number("--threads", "N", threads_, 1, 1024,
                         {"for hard cases (default: all cores)",
                          "어려운 입력에 쓸 스레드 수 (기본값: 모든 코어)"});
        arguments.number("--memory-limit", "MIB", memory_mib_, 1, 1 << 30,
                         {"for search tables (default 2048)", "탐색에 쓸 메모리 (기본값 2048)"});
        arguments.puzzle_options(settings_);
        other_.declare(arguments);
        arguments.examples(
            {"unstuck solve ladder input.txt", "unstuck solve penguin input.txt --moves",
             "unstuck gen eggs --size 60 | unstuck solve eggs --json --time-limit 2"});
    }

    Exit run(Console& console) override {
        if (puzzle_ == nullptr) puzzle_ = other_.find();
        if (puzzle_ == nullptr) {
            if (moves_ || json_ || !method_.empty() || !settings_.empty())
                other_.refuse("--moves, --json, --method");
            return other_.solve(path_, time_limit_);
        }
        const SearchOptions options = search_options(console);
        const LoadedCase input = load_unless_stopped(options, console);
        Answer answer;
        try {
            answer = input.checked->solve(options);
        } catch (const InputError& error) {
            throw Failure(placed(input.file.name(), error));
        }
        console.clear_progress();
        release_interrupts();
        NumberWriter out = Console::number_writer();
        write_answer(*puzzle_, answer, form(), out);
        if (answer.status == Status::solved) return Exit::done;
        console.note(stop_note(answer));
        return Exit::stopped;
    }

private:
    [[nodiscard]] AnswerForm form() const {
        if (json_) return AnswerForm::json;
        return moves_ ? AnswerForm::moves : AnswerForm::number;
    }

    SearchOptions search_options(Console& console) const {
        SearchOptions options{.method = method_ == "plain" ? Method::plain : Method::fast,
                              .with_moves = form() != AnswerForm::number,
                              .deadline = deadline_after(time_limit_),
                              .cancelled = &catch_interrupts(),
                              .threads = threads_.value_or(available_cores())};
        if (memory_mib_) options.memory_limit_bytes = static_cast<std::size_t>(*memory_mib_) << 20;
        if (!Console::shows_progress()) return options;
        options.on_progress = [&console, goal = puzzle_->rules().goal](const Progress& progress) {
            constexpr double quiet_seconds = 0.3;
            if (progress.elapsed_seconds > quiet_seconds)
                console.show_progress(progress_line(goal, progress));
        };
        return options;
    }

    LoadedCase load_unless_stopped(const SearchOptions& options, Console& console) const {
        NumberWriter output;
        const Rules& rules = puzzle_->rules();
        write_answer(*puzzle_, {rules.loosest_bounds, {rules.move_width}}, form(), output);
        const Text note{"stopped before the input was read\n", "입력을 다 읽기 전에 멈췄습니다\n"};
        const ExitOnStop guard(
            {output.take(), note.in(console.language()), static_cast<int>(Exit::stopped)},
            options.deadline);
        return load_case(*puzzle_, path_, console, settings_);
    }

    const Puzzle* puzzle_ = nullptr;
    OtherProblem other_;
    std::string path_;
    bool moves_ = false;
    bool json_ = false;
    std::string method_;
    std::optional<double> time_limit_;
    std::optional<int> threads_;
    std::optional<int> memory_mib_;
    Settings settings_;
};

}  // namespace

std::unique_ptr<Command> make_solve() { return std::make_unique<SolveCommand>(); }

}  // namespace unstuck::cli
