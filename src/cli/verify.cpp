#include <string>
#include <vector>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "cli/command.hpp"
#include "cli/loading.hpp"

namespace unstuck::cli {
namespace {

Text foul_message(const Foul& foul, const Plan& plan) {
    if (!foul.move)
        return say("the plan is unfinished: {0}", "풀이가 끝나지 않았습니다: {0}", foul.reason);
    std::vector<std::string> numbers;
    for (const int number : plan[*foul.move]) numbers.push_back(std::to_string(number + 1));
    return say("move {0} ({1}) is illegal: {2}", "{0}번째 동작({1})이 규칙에 어긋납니다: {2}",
               *foul.move + 1, joined(numbers, " "), foul.reason);
}

class VerifyCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.puzzle(puzzle_);
        arguments.text("FILE", "", path_,
                       {"the input, or - for standard input", "입력 파일. -는 표준 입력"},
                       Arguments::Need::required);
        arguments.text("MOVES", "", moves_path_,
                       {"moves as solve writes them (text or JSON), or -",
                        "solve가 출력하는 형식(텍스트나 JSON)의 풀이. -는 표준 입력"},
                       Arguments::Need::required);
        arguments.examples(
            {"unstuck verify eggs input.txt moves.txt",
             "unstuck solve ladder input.txt --moves | unstuck verify ladder input.txt -"});
    }

    Exit run(Console& console) override {
        if (path_ == "-" && moves_path_ == "-") {
            throw Failure(say("only one of FILE and MOVES can be standard input",
                              "FILE과 MOVES 가운데 하나만 표준 입력으로 받을 수 있습니다"));
        }
        const std::unique_ptr<Case> checked = load_case(*puzzle_, path_, console).checked;
        const Plan plan = load_plan(*puzzle_, moves_path_);
        const Replay replay = checked->replay(plan);
        if (replay.foul) {
            console.note(verbatim(InputFile::name_of(moves_path_) + ": ") +
                         foul_message(*replay.foul, plan));
            return Exit::wrong;
        }
        Console::print(formatted("{}\n", replay.score));
        return Exit::done;
    }

private:
    const Puzzle* puzzle_ = nullptr;
    std::string path_;
    std::string moves_path_;
};

}  // namespace

std::unique_ptr<Command> make_verify() { return std::make_unique<VerifyCommand>(); }

}  // namespace unstuck::cli
