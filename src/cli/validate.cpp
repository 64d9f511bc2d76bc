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
        arguments.flag("--strict", strict_, "also demand single spaces, LF and no leading zeros");
        arguments.examples({"unstuck validate penguin input.txt --strict"});
    }

    Exit run(Console& console) override {
        const InputFile file = open_input(*puzzle_, path_, console);
        try {
            read_case(*puzzle_, file, console,
                      {Limits::official, strict_ ? Layout::strict : Layout::forgiving});
        } catch (const InputError& error) {
            console.note(placed(file.name(), error));
            return Exit::wrong;
        }
        console.print_line(say("{0}: a legal input within the official limits",
                               "{0}: 공식 제한을 지키는 올바른 입력입니다", file.name()));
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
