#include <string>

#include "base/format.hpp"
#include "cli/command.hpp"
#include "cli/loading.hpp"

namespace unstuck::cli {
namespace {

class ValidateCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.puzzle(puzzle_);
        arguments.input_file(path_);
        arguments.flag("--strict", strict_,
                       {"also demand single spaces, LF and no leading zeros",
                        "공백 한 칸, LF 줄바꿈, 앞자리 0 금지까지 검사"});
        arguments.examples({"unstuck validate penguin input.txt --strict"});
    }

    Exit run(Console& console) override {
        const ParseOptions options{Limits::official, strict_ ? Layout::strict : Layout::forgiving};
        const std::string name = InputFile::name_of(path_);
        try {
            read_case(*puzzle_, open_input(*puzzle_, path_, console, options), console, options);
        } catch (const InputError& error) {
            console.note(placed(name, error));
            return Exit::wrong;
        }
        console.print_line(say("{0}: a legal input within the official limits",
                               "{0}: 공식 제한을 지키는 올바른 입력입니다", name));
        return Exit::done;
    }

private:
    const Puzzle* puzzle_ = nullptr;
    std::string path_;
    bool strict_ = false;
};

}  // namespace

std::unique_ptr<Command> make_validate() { return std::make_unique<ValidateCommand>(); }

}  // namespace unstuck::cli
