#include <filesystem>
#include <optional>
#include <string>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/threads.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/loading.hpp"
#include "explain/page.hpp"
#include "explain/svg.hpp"
#include "explain/terminal.hpp"
#include "system/files.hpp"
#include "system/interrupt.hpp"

namespace unstuck::cli {
namespace {

enum class Medium { terminal, picture, page };

Medium medium_of(const std::string& output) {
    if (output.empty()) return Medium::terminal;
    const std::string extension = extension_of(output);
    if (extension == ".svg") return Medium::picture;
    if (extension == ".html" || extension == ".htm") return Medium::page;
    throw Failure(say("-o takes a name that ends in .svg or .html, not \"{0}\"",
                      "-o에는 .svg나 .html로 끝나는 이름을 주세요: \"{0}\"", printable(output)));
}

class ExplainCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.puzzle(puzzle_);
        arguments.input_file(path_);
        arguments.text("-o,--output", "X.svg|X.html", output_,
                       {"write a picture, or a page to step through",
                        "그림이나 한 단계씩 넘겨 보는 웹 페이지로 저장"});
        arguments.text(
            "--plan", "MOVES", plan_path_,
            {"explain these moves instead of the best", "최적의 풀이 대신 이 풀이를 설명"});
        arguments.seconds("--time-limit", time_limit_,
                          {"stop then, with the best plan so far and exit status 3",
                           "시간이 다 되면 그때까지 찾은 풀이를 내고 멈춤 (종료 코드 3)"});
        arguments.puzzle_options(settings_);
        arguments.examples({"unstuck explain eggs input.txt",
                            "unstuck explain penguin input.txt -o picture.svg",
                            "unstuck explain ladder input.txt --plan moves.txt -o page.html"});
    }

    Exit run(Console& console) override {
        const Medium medium = medium_of(output_);
        if (plan_path_ == "-" && InputFile::is_standard_input(path_)) {
            throw Failure(say("FILE and --plan cannot both be standard input",
                              "FILE과 --plan을 둘 다 표준 입력으로 받을 수는 없습니다"));
        }
        const Scene scene = make_scene(console, medium == Medium::page);
        const Language language = console.language();
        if (medium == Medium::terminal) {
            release_interrupts();
            Console::print(scene_text(scene, title(), {language, Console::has_colour()}));
        } else {
            replace_file(output_, medium == Medium::picture
                                      ? scene_svg(scene, title(), language)
                                      : page_html(title(), "", &scene, language));
            console.print_line(scene.verdict().caption);
        }
        return scene.stopped ? Exit::stopped : Exit::done;
    }

private:
    Scene make_scene(Console& console, bool with_search) const {
        const SearchOptions search{.deadline = deadline_after(time_limit_),
                                   .cancelled = &catch_interrupts(),
                                   .threads = available_cores()};
        const Text nothing_yet{"stopped with nothing to draw yet\n",
                               "그릴 것이 생기기 전에 멈췄습니다\n"};
        std::optional<ExitOnStop> guard(
            std::in_place,
            ExitOnStop::LastWords{"", nothing_yet.in(console.language()),
                                  static_cast<int>(Exit::stopped)},
            search.deadline);
        const LoadedCase input = load_case(*puzzle_, path_, console, settings_);
        const Plan plan = plan_path_.empty() ? Plan{} : load_plan(*puzzle_, plan_path_);
        guard.reset();  // from here on, the search polls
        try {
            return input.checked->illustrate(
                {search, plan_path_.empty() ? nullptr : &plan, with_search});
        } catch (const InputError& error) {
            throw Failure(placed(input.file.name(), error));
        }
    }

    // Without the folder, since a picture is meant to be passed on.
    [[nodiscard]] Text title() const {
        if (InputFile::is_standard_input(path_)) return puzzle_->title;
        const std::string name = std::filesystem::path(path_).filename();
        return puzzle_->title + verbatim(": " + printable(name, 32));
    }

    const Puzzle* puzzle_ = nullptr;
    std::string path_;
    std::string output_;
    std::string plan_path_;
    std::optional<double> time_limit_;
    Settings settings_;
};

}  // namespace

std::unique_ptr<Command> make_explain() { return std::make_unique<ExplainCommand>(); }

}  // namespace unstuck::cli
