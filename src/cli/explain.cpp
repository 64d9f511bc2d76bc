#include <filesystem>
#include <optional>
#include <string>
#include <utility>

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
        arguments.number("--step", "K", step_, 0, 1'000'000,
                         {"draw only this step; 0 is the unsolved case",
                          "이 단계만 그리기. 0은 풀기 전의 모습"});
        arguments.seconds("--time-limit", time_limit_,
                          {"stop then, with the best plan so far and exit status 3",
                           "시간이 다 되면 그때까지 찾은 풀이를 내고 멈춤 (종료 코드 3)"});
        arguments.puzzle_options(settings_);
        arguments.examples({"unstuck explain eggs input.txt",
                            "unstuck explain penguin input.txt -o picture.svg",
                            "unstuck explain ladder input.txt --step 0 -o unsolved.svg",
                            "unstuck explain ladder input.txt --plan moves.txt -o page.html"});
    }

    Exit run(Console& console) override {
        const Medium medium = medium_of(output_);
        if (plan_path_ == "-" && InputFile::is_standard_input(path_)) {
            throw Failure(say("FILE and --plan cannot both be standard input",
                              "FILE과 --plan을 둘 다 표준 입력으로 받을 수는 없습니다"));
        }
        if (step_ && medium == Medium::page) {
            throw Failure(
                {"--step is for a picture or the terminal; a page has every step",
                 "--step은 그림이나 터미널에 씁니다. 웹 페이지에는 모든 단계가 들어 있습니다"});
        }
        const Scene scene = chosen_part(make_scene(console, medium == Medium::page));
        const Language language = console.language();
        if (medium == Medium::terminal) {
            release_interrupts();
            const TerminalStyle style{language, Console::has_colour()};
            Console::print(step_ ? compact_scene_text(scene, style)
                                 : scene_text(scene, title(), style));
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
        const Plan plan = plan_path_.empty() ? Plan{puzzle_->rules().move_width}
                                             : load_plan(*puzzle_, plan_path_);
        guard.reset();  // from here on, the search polls
        try {
            // The unsolved case needs no search, and so gives nothing of the answer away.
            const bool solves = plan_path_.empty() && step_ != 0;
            return input.checked->illustrate({search, solves ? nullptr : &plan, with_search});
        } catch (const InputError& error) {
            throw Failure(placed(input.file.name(), error));
        }
    }

    [[nodiscard]] Scene chosen_part(Scene scene) const {
        if (!step_) return scene;
        if (*step_ < std::ssize(scene.steps)) return single_step(std::move(scene), *step_);
        throw Failure(say("--step takes 0 to {0} for this case, not {1}",
                          "이 입력의 단계는 0부터 {0}까지입니다: --step {1}",
                          scene.steps.size() - 1, *step_));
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
    std::optional<int> step_;
    std::optional<double> time_limit_;
    Settings settings_;
};

}  // namespace

std::unique_ptr<Command> make_explain() { return std::make_unique<ExplainCommand>(); }

}  // namespace unstuck::cli
