#include <cstdint>
#include <string>
#include <utility>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "export/destination.hpp"
#include "export/formats.hpp"
#include "export/model_solution.hpp"
#include "puzzles/list.hpp"
#include "system/files.hpp"
#include "system/interrupt.hpp"

namespace unstuck::cli {
namespace {

class ExportCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.puzzle(puzzle_);
        arguments.choice("--format", format_, {"kattis", "oj", "source"},
                         {"a package for Kattis or DOMjudge, tests for oj, or a model solution",
                          "Kattis·DOMjudge용 패키지, oj용 테스트, 또는 모범 답안"},
                         Arguments::Need::required);
        arguments.text("-o,--output", "PATH", path_,
                       {"the folder, or a .cpp, .py, .java or .js file; - prints C++",
                        "저장할 폴더나 .cpp, .py, .java, .js 파일. -는 C++ 코드를 출력"},
                       Arguments::Need::required);
        arguments.seed(seed_);
        arguments.flag(
            "--force", force_,
            {"replace what an earlier export wrote there", "전에 내보낸 파일을 덮어쓰기"});
        arguments.examples({"unstuck export eggs --format kattis -o eggs",
                            "unstuck export ladder --format oj -o test",
                            "unstuck export penguin --format source -o main.py"});
    }

    Exit run(Console& console) override {
        const bool is_folder = format_ != "source";
        if (path_ == "-") {
            if (is_folder) {
                throw Failure(say("--format {0} makes a folder, which cannot go to standard output",
                                  "--format {0}의 결과는 폴더라서 표준 출력으로 보낼 수 없습니다",
                                  format_));
            }
            Console::print(exporting::model_solution(*puzzle_, "", console.language()));
            return Exit::done;
        }
        const exporting::Destination destination(path_, is_folder, force_, all_puzzles());
        const exporting::Changes changes = write(destination, console.language());
        console.note(say("wrote {0}", "저장했습니다: {0}", printable(path_)));
        if (!changes.replaced.empty()) {
            console.note(
                say("replaced {0}", "덮어쓴 파일: {0}", exporting::file_list(changes.replaced)));
        }
        if (!changes.removed.empty()) {
            console.note(
                say("removed {0}", "지운 파일: {0}", exporting::file_list(changes.removed)));
        }
        if (format_ == "kattis" && !exporting::is_kattis_name(destination.name())) {
            console.note(
                say("Kattis wants a folder name of a-z and 0-9 only; rename it before uploading.",
                    "Kattis는 폴더 이름에 a-z와 0-9만 허용합니다. 올리기 전에 이름을 바꾸세요."));
        }
        return Exit::done;
    }

private:
    // Writing is short, so an interrupt waits for it rather than leave half.
    [[nodiscard]] exporting::Changes write(const exporting::Destination& destination,
                                           Language language) const {
        if (format_ == "source") {
            catch_interrupts();
            return destination.write_solution(
                exporting::model_solution(*puzzle_, extension_of(path_), language));
        }
        exporting::Folder folder = format_ == "kattis" ? exporting::kattis_package(*puzzle_, seed_)
                                                       : exporting::oj_folder(*puzzle_, seed_);
        catch_interrupts();
        return destination.write_folder(std::move(folder));
    }

    const Puzzle* puzzle_ = nullptr;
    std::string format_;
    std::string path_;
    std::uint64_t seed_ = 1;
    bool force_ = false;
};

}  // namespace

std::unique_ptr<Command> make_export() { return std::make_unique<ExportCommand>(); }

}  // namespace unstuck::cli
