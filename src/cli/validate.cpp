#include <string>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/loading.hpp"
#include "cli/problem_lookup.hpp"
#include "native/toolchain.hpp"
#include "problems/validators.hpp"

namespace unstuck::cli {
namespace {

class ValidateCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("PROBLEM", "", problem_, ProblemLookup::help(), Arguments::Need::required);
        arguments.input_file(path_);
        lookup_.declare(arguments);
        arguments.flag("--no-sandbox", no_sandbox_,
                       {"run the problem's validator with your rights",
                        "문제의 validator를 격리하지 않고 실행"});
        arguments.flag("--strict", strict_,
                       {"also demand single spaces, LF and no leading zeros",
                        "공백 한 칸, LF 줄바꿈, 앞자리 0 금지까지 검사"});
        arguments.examples({"unstuck validate penguin input.txt --strict"});
    }

    Exit run(Console& console) override {
        const FoundProblem found = lookup_.require(problem_);
        if (found.puzzle == nullptr) return validate_outside(found.folder, console);
        const Puzzle& puzzle = *found.puzzle;
        const ParseOptions options{Limits::official, strict_ ? Layout::strict : Layout::forgiving};
        const std::string name = InputFile::name_of(path_);
        try {
            read_case(puzzle, open_input(puzzle, path_, console, options), console, options);
        } catch (const InputError& error) {
            console.note(placed(name, error));
            return Exit::wrong;
        }
        console.print_line(say("{0}: a legal input within the official limits",
                               "{0}: 공식 제한을 지키는 올바른 입력입니다", name));
        return Exit::done;
    }

private:
    Exit validate_outside(const std::filesystem::path& folder, Console& console) const {
        const InputFile file(path_, 256 * judge::mebibyte);
        const problems::Bundle bundle = problems::load_problem(folder);
        const auto toolchain = native::make_toolchain(!no_sandbox_, 1);
        problems::Helpers helpers(bundle, *toolchain);
        problems::Validators validators(bundle, helpers);
        if (!validators.can_check())
            throw Failure(say("{0} has no validator that runs here",
                              "{0} 문제에는 여기서 실행할 수 있는 validator가 없습니다",
                              printable(bundle.info.name)));
        const auto objection_to = [&](std::string_view input) {
            return validators.objections({&input, 1}, true)[0];
        };
        auto objection = objection_to(file.bytes());
        if (objection && !strict_) objection = objection_to(problems::tidied_input(file.bytes()));
        if (objection) {
            console.note(say("{0}: the validator refuses it: {1}",
                             "{0}: validator가 거부했습니다: {1}", file.name(), objection->words));
            return Exit::wrong;
        }
        console.print_line(
            say("{0}: the validator accepts it", "{0}: validator를 통과했습니다", file.name()));
        return Exit::done;
    }

    std::string problem_;
    ProblemLookup lookup_;
    bool no_sandbox_ = false;
    std::string path_;
    bool strict_ = false;
};

}  // namespace

std::unique_ptr<Command> make_validate() { return std::make_unique<ValidateCommand>(); }

}  // namespace unstuck::cli
