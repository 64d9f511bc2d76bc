#include <cstdint>
#include <string>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "export/destination.hpp"
#include "export/formats.hpp"
#include "system/interrupt.hpp"

namespace unstuck::cli {
namespace {

class ExportCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.puzzle(puzzle_);
        arguments.choice("--format", format_, {"kattis", "oj", "source"},
                         "a package for Kattis or DOMjudge, tests for oj, or one C++ file",
                         Arguments::Need::required);
        arguments.text("-o,--output", "PATH", path_, "the folder or file to write",
                       Arguments::Need::required);
        arguments.seed(seed_);
        arguments.flag("--force", force_, "replace what is there");
        arguments.examples({"unstuck export eggs --format kattis -o eggs",
                            "unstuck export ladder --format oj -o test",
                            "unstuck export penguin --format source -o main.cpp"});
    }

    Exit run(Console& console) override {
        const bool is_folder = format_ != "source";
        const exporting::Destination destination(path_, is_folder, force_);
        if (!is_folder) {
            catch_interrupts();
            destination.write_file(exporting::one_file_solution(*puzzle_));
        } else {
            const exporting::Folder folder = format_ == "kattis"
                                                 ? exporting::kattis_package(*puzzle_, seed_)
                                                 : exporting::oj_folder(*puzzle_, seed_);
            catch_interrupts();  // writing is short: finish it rather than leave half
            destination.write_folder(folder);
        }
        console.note(say("wrote {0}", "저장했습니다: {0}", printable(path_)));
        if (format_ == "kattis" && !exporting::is_kattis_name(destination.name())) {
            console.note(
                say("Kattis wants a folder name of a-z and 0-9 only; rename it before uploading.",
                    "Kattis는 폴더 이름에 a-z와 0-9만 허용합니다. 올리기 전에 이름을 바꾸세요."));
        }
        return Exit::done;
    }

private:
    const Puzzle* puzzle_ = nullptr;
    std::string format_;
    std::string path_;
    std::uint64_t seed_ = 1;
    bool force_ = false;
};

}  // namespace

std::unique_ptr<Command> make_export() { return std::make_unique<ExportCommand>(); }

}  // namespace unstuck::cli
