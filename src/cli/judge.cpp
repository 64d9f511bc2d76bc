#include "judge/judge.hpp"

#include <filesystem>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/threads.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/loading.hpp"
#include "cli/rerun.hpp"
#include "native/native_program.hpp"
#include "native/runner.hpp"
#include "native/sources.hpp"
#include "problems/built_in.hpp"
#include "report/csv.hpp"
#include "report/html.hpp"
#include "report/json.hpp"
#include "report/table.hpp"
#include "report/text.hpp"
#include "system/files.hpp"
#include "system/interrupt.hpp"

namespace unstuck::cli {
namespace {

class JudgeCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.puzzle(puzzle_);
        arguments.texts("SOURCE", paths_,
                        {"C, C++, Python, Java or JavaScript files, or folders",
                         "C, C++, Python, Java, JavaScript 파일이나 폴더"});
        arguments.flag("--hint", hint_,
                       {"show the failing input alone, without answer or diagnosis",
                        "정답과 진단은 빼고 반례만 표시"});
        arguments.text(
            "--case", "FILE", case_path_,
            {"judge just this input; - is standard input", "이 입력으로만 채점. -는 표준 입력"});
        arguments.flag("--json", json_,
                       {"one JSON line for each program", "프로그램마다 JSON 한 줄로 출력"});
        arguments.flag("--csv", csv_,
                       {"one spreadsheet row for each program", "프로그램마다 CSV 한 행으로 출력"});
        arguments.text("--report", "X.html", report_path_,
                       {"also write the result as a page", "결과를 웹 페이지로도 저장"});
        arguments.text(
            "--runtime", "NAME", runtime_,
            {"c, c++, python, pypy, java or node", "c, c++, python, pypy, java, node 중 하나"});
        arguments.text("--command", "CMD", command_,
                       {"run this instead; {} stands for the source",
                        "이 명령으로 실행. {}는 소스 파일 자리"});
        arguments.seconds("--time-limit", native_.time_limit_seconds,
                          {"CPU time for each test", "테스트마다의 CPU 시간 제한"});
        arguments.number("--memory-limit", "MIB", memory_limit_mib_, 1, 1 << 20,
                         {"peak memory", "메모리 제한"});
        arguments.seconds(
            "--budget", budget_seconds_,
            {"go on with new tests for this long", "이 시간 동안 새 테스트를 계속 만들어 채점"});
        arguments.seed(options_.seed);
        arguments.number(
            "--threads", "N", threads_, 1, 256,
            {"runs at once (default: all cores)", "동시에 실행할 개수 (기본값: 모든 코어)"});
        arguments.flag("--sandbox", sandbox_,
                       {"no network, and nothing writable but scratch",
                        "네트워크를 막고 임시 폴더에만 쓰기를 허용"});
        arguments.flag("--no-sandbox", no_sandbox_,
                       {"run even several programs with your rights",
                        "프로그램이 여러 개여도 격리하지 않고 실행"});
        arguments.exclusive("--json", "--csv");
        arguments.exclusive("--runtime", "--command");
        arguments.exclusive("--case", "--budget");
        arguments.exclusive("--sandbox", "--no-sandbox");
        arguments.examples({"unstuck judge ladder main.py", "unstuck judge eggs class/ --csv",
                            "unstuck judge penguin main.rb --command 'ruby {}'"});
    }

    Exit run(Console& console) override {
        if (paths_.empty() && command_.empty()) {
            throw Failure(say("name a source file or a folder to judge",
                              "채점할 소스 파일이나 폴더를 지정하세요"));
        }
        check_report_path();
        problem_ = std::make_unique<problems::BuiltIn>(*puzzle_);
        settle_options(console);
        catch_interrupts();
        try {
            const Judgements judgements = is_batch() ? judge_batch(console) : judge_one(console);
            if (!report_path_.empty()) {
                replace_file(report_path_,
                             report::html_report(judgements, console.language(), hint_));
            }
            return status_of(judgements);
        } catch (const judge::Interrupted&) {
            console.note({"stopped before a verdict", "채점을 중단했습니다"});
            return Exit::stopped;
        }
    }

private:
    using Judgements = std::vector<judge::Judgement>;

    [[nodiscard]] bool is_batch() const {
        std::error_code ignored;
        return paths_.size() > 1 ||
               (paths_.size() == 1 && std::filesystem::is_directory(paths_[0], ignored));
    }

    // Before the hunt, not after it. The extension also keeps a typo from overwriting a source.
    void check_report_path() const {
        if (report_path_.empty()) return;
        std::error_code ignored;
        const auto folder = std::filesystem::absolute(report_path_).parent_path();
        if (!report_path_.ends_with(".html") || !std::filesystem::is_directory(folder, ignored)) {
            throw Failure(say("{0}: a report must be a .html file in a folder that exists",
                              "{0}: 보고서는 이미 있는 폴더 안의 .html 파일이어야 합니다",
                              printable(report_path_)));
        }
    }

    void settle_options(Console& console) {
        if (!runtime_.empty()) native_.runtime = &native::find_runtime(runtime_);
        if (!command_.empty()) native_.command = command_;
        if (!case_path_.empty()) {
            const LoadedCase loaded = load_case(*puzzle_, case_path_, console);
            try {
                options_.only_case = problem_->tidied(loaded.file.bytes());
            } catch (const InputError& error) {
                throw Failure(placed(loaded.file.name(), error));
            }
        }
        native_.memory_limit_mib = memory_limit_mib_;
        options_.budget_seconds = budget_seconds_.value_or(0);
        native_.threads = threads_.value_or(available_cores());
        native_.sandbox = sandbox_ || (is_batch() && !no_sandbox_);
        options_.diagnose = !hint_;
        options_.with_search = !report_path_.empty() && !is_batch();
        options_.clock = [] {
            return std::chrono::duration<double>(
                       std::chrono::steady_clock::now().time_since_epoch())
                .count();
        };
        if (native_.threads > 1) options_.run_tasks = run_on_threads;
        options_.on_progress = [&](const Text& stage, std::size_t done, std::size_t total) {
            const std::string count = done == 0 ? "" : " " + with_commas(done);
            const std::string whole = total == 0 ? "" : " / " + with_commas(total);
            console.show_progress(verbatim(progress_prefix_) + stage + verbatim(count + whole));
        };
    }

    judge::Judgement judge_file(judge::Judge& judge, const std::string& path) const {
        judge::Judgement judgement =
            judge.judge(*native::open_program(path, problem_->info(), native_));
        const bool shows_rerun = !report_path_.empty() || !(json_ || csv_ || is_batch());
        if (auto& failure = judgement.failure; failure && shows_rerun) {
            failure->rerun =
                rerun_command(judge_command({problem_->info().name}, path, native_, hint_),
                              failure->trial.test.input);
        }
        return judgement;
    }

    // The same, but a Failure becomes a judgement with no verdict.
    judge::Judgement try_judge(judge::Judge& judge, const std::string& path) const {
        try {
            return judge_file(judge, path);
        } catch (const Failure& failure) {
            return {.source = path, .error = failure.message()};
        } catch (const std::system_error& error) {
            return {.source = path, .error = verbatim(printable(error.what()))};
        }
    }

    Judgements judge_one(Console& console) {
        judge::Judge judge(*problem_, options_);
        const judge::Judgement judgement = judge_file(judge, paths_.empty() ? "" : paths_[0]);
        console.clear_progress();
        if (csv_) Console::print(report::csv_header());
        Console::print(json_ || csv_
                           ? record_of(judgement, console.language())
                           : report::text_report(
                                 judgement, {console.language(), Console::has_colour()}, hint_));
        return {judgement};
    }

    Judgements judge_batch(Console& console) {
        const auto sources = native::find_sources(paths_, native_);
        if (native_.sandbox) native::check_sandbox();
        const report::Table table(sources, console.language());
        if (!json_) Console::print(csv_ ? report::csv_header() : table.header());
        judge::Judge judge(*problem_, options_);
        Judgements judgements;
        for (const std::filesystem::path& source : sources) {
            progress_prefix_ = formatted("[{}/{}] ", judgements.size() + 1, sources.size());
            const judge::Judgement& judgement = judgements.emplace_back(try_judge(judge, source));
            console.clear_progress();
            Console::print(json_ || csv_ ? record_of(judgement, console.language())
                                         : table.row(judgement));
        }
        if (!json_ && !csv_ && status_of(judgements) != Exit::done) {
            console.note({"judge one file by itself to see its failing input",
                          "파일 하나만 지정해 채점하면 반례를 볼 수 있습니다"});
        }
        return judgements;
    }

    [[nodiscard]] std::string record_of(const judge::Judgement& judgement,
                                        Language language) const {
        return json_ ? report::json_line(judgement, language)
                     : report::csv_row(judgement, language);
    }

    static Exit status_of(const Judgements& judgements) {
        Exit status = Exit::done;
        for (const judge::Judgement& judgement : judgements) {
            if (!judgement.verdict) return Exit::refused;
            if (judgement.verdict != judge::Verdict::accepted) status = Exit::wrong;
        }
        return status;
    }

    const Puzzle* puzzle_ = nullptr;
    std::vector<std::string> paths_;
    std::unique_ptr<judge::Problem> problem_;
    judge::Options options_;
    native::Options native_;
    std::string case_path_;
    std::string report_path_;
    std::string runtime_;
    std::string command_;
    std::optional<int> memory_limit_mib_;
    std::optional<int> threads_;
    std::optional<double> budget_seconds_;
    bool hint_ = false;
    bool json_ = false;
    bool csv_ = false;
    bool sandbox_ = false;
    bool no_sandbox_ = false;
    std::string progress_prefix_;
};

}  // namespace

std::unique_ptr<Command> make_judge() { return std::make_unique<JudgeCommand>(); }

}  // namespace unstuck::cli
