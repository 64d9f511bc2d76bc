#include <chrono>
#include <filesystem>
#include <map>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/threads.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/file_judge.hpp"
#include "cli/function_files.hpp"
#include "cli/judge_output.hpp"
#include "cli/study.hpp"
#include "cli/watcher.hpp"
#include "native/runner.hpp"
#include "problems/disk/statement_file.hpp"
#include "system/interrupt.hpp"

namespace unstuck::cli {
namespace {

class JudgeCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.texts(
            "SOURCE", paths_,
            {"[PROBLEM] and then source files or folders. PROBLEM is a puzzle, a problem's folder "
             "or an id in the collection; without it, each file's path must tell",
             "[PROBLEM] 뒤에 소스 파일이나 폴더. PROBLEM은 내장 문제, 문제 폴더, 문제 모음의 번호 "
             "중 하나이며, 생략하면 파일 경로로 문제를 찾습니다"});
        arguments.flag("--fix", settings_.judge.fix,
                       {"look for the faulty line, and an edit that mends it",
                        "틀린 줄과 고치는 방법을 찾기"});
        arguments.flag("--hint", settings_.hint,
                       {"show the failing input alone; with --fix, also the line",
                        "반례만 표시. --fix와 함께 쓰면 줄 번호까지 표시"});
        arguments.flag("--trace", settings_.judge.trace,
                       {"show the program's own steps on the failing input",
                        "반례에서 프로그램이 실행되는 과정을 표시"});
        arguments.exclusive("--hint", "--trace");
        arguments.flag("--watch", watch_, {"judge again at each save", "저장할 때마다 다시 채점"});
        arguments.text(
            "--case", "FILE", settings_.case_path,
            {"judge just this input; - is standard input", "이 입력으로만 채점. -는 표준 입력"});
        output_.declare(arguments);
        lookup_.declare(arguments);
        function_.declare(arguments);
        arguments.repeated("--reference", "FILE", loose_.references,
                           {"a right program; several must agree",
                            "정답 코드. 여러 개면 답이 모두 같아야 합니다"});
        arguments.text("--generator", "FILE", loose_.generator,
                       {"prints an input for the seed in its argument",
                        "인자로 받은 시드로 입력을 출력하는 프로그램"});
        arguments.text("--tests", "DIR", loose_.tests,
                       {"a folder or a zip of inputs, with or without their answers",
                        "입력 파일(과 답 파일)이 든 폴더나 zip"});
        arguments.text("--validator", "FILE", loose_.validator,
                       {"a testlib validator", "입력을 검사하는 testlib validator"});
        arguments.text("--checker", "FILE", loose_.checker,
                       {"a testlib checker", "출력을 검사하는 testlib checker"});
        arguments.fraction("--tolerance", tolerance_,
                           {"numbers are equal within this, absolute or relative",
                            "절대 또는 상대 오차가 이 값 이하면 같은 수로 봅니다"});
        arguments.text("--runtime", "NAME", runtime_,
                       {"c, c++, python, pypy, java, node, kotlin, rust or go",
                        "c, c++, python, pypy, java, node, kotlin, rust, go 중 하나"});
        arguments.text("--command", "CMD", command_,
                       {"run this instead; {} stands for the source",
                        "이 명령으로 실행. {}는 소스 파일 자리"});
        arguments.seconds("--time-limit", settings_.native.time_limit_seconds,
                          {"CPU time for each test", "테스트 하나의 CPU 시간 제한"});
        arguments.number("--memory-limit", "MIB", memory_limit_mib_, 1, 1 << 20,
                         {"peak memory", "메모리 제한"});
        arguments.seconds("--budget", budget_seconds_,
                          {"go on with new tests, or with --fix, for this long",
                           "이 시간 동안 새 테스트로 계속 채점. --fix에서는 찾는 시간"});
        arguments.seed(settings_.judge.seed);
        arguments.number(
            "--threads", "N", threads_, 1, 256,
            {"runs at once (default: all cores)", "동시에 실행할 개수 (기본값: 모든 코어)"});
        arguments.flag("--sandbox", sandbox_,
                       {"no network, and nothing writable but scratch",
                        "네트워크를 막고 임시 폴더에만 쓰기를 허용"});
        arguments.flag("--no-sandbox", no_sandbox_,
                       {"run other people's programs with your rights",
                        "다른 사람의 프로그램도 격리하지 않고 실행"});
        arguments.exclusive("--runtime", "--command");
        arguments.exclusive("--checker", "--tolerance");
        arguments.exclusive("--case", "--budget");
        arguments.exclusive("--sandbox", "--no-sandbox");
        arguments.examples(
            {"unstuck judge ladder main.py --fix",
             "unstuck judge --examples statement.txt --reference friend.java mine.py",
             "unstuck judge 14502 main.cpp --watch",
             "unstuck judge --reference slow.py --generator gen.py main.cpp",
             "unstuck judge . --report week3.md",
             "unstuck judge penguin main.rb --command 'ruby {}'"});
    }

    Exit run(Console& console) override {
        take_problem();
        find_statement();
        if (paths_.empty() && command_.empty())
            throw Failure(say("name a source file or a folder to judge",
                              "채점할 소스 파일이나 폴더를 지정하세요"));
        if (watch_ && (is_batch() || paths_.empty()))
            throw Failure(
                {"--watch takes one source file", "--watch에는 소스 파일을 하나만 지정하세요"});
        output_.check_report_path();
        settle_options(console);
        try {
            return watch_ ? watch(console) : is_batch() ? judge_batch(console) : judge_one(console);
        } catch (const judge::Interrupted&) {
            console.note({"stopped before a verdict", "채점을 중단했습니다"});
            return Exit::stopped;
        }
    }

private:
    // The first word is the problem, unless it is a source or the loose files need no other.
    void take_problem() {
        if (paths_.empty() || is_function()) return;
        std::error_code ignored;
        const bool exists =
            std::filesystem::exists(std::filesystem::symlink_status(paths_[0], ignored));
        const bool is_all = paths_.size() == 1 && command_.empty();
        // Members' folders may hold tests too.
        const bool is_before_file =
            paths_.size() > 1 && std::filesystem::is_regular_file(paths_[1], ignored);
        const bool is_source =
            exists ? is_all || !(is_before_file ? lookup_.find(paths_[0])
                                                : lookup_.find_apart_from_programs(paths_[0]))
                   : native::runtime_for(paths_[0]) != nullptr || (is_all && !loose_.empty());
        if (is_source) return;
        lookup_.require(paths_[0]);
        problem_ = paths_[0];
        paths_.erase(paths_.begin());
    }

    void find_statement() {
        if (!function_.examples.empty() || !problem_.empty() || paths_.size() != 1 ||
            !command_.empty())
            return;
        function_.examples = problems::statement_beside(paths_[0]).value_or("");
    }

    [[nodiscard]] bool is_function() const {
        return !(function_.examples + function_.constraints).empty();
    }
    [[nodiscard]] bool is_study() const {
        return problem_.empty() && loose_.empty() && !is_function();
    }

    [[nodiscard]] bool is_batch() const {
        std::error_code ignored;
        return paths_.size() > 1 ||
               (paths_.size() == 1 && std::filesystem::is_directory(paths_[0], ignored));
    }

    void settle_options(Console& console) {
        native::Options& native = settings_.native;
        if (!runtime_.empty()) native.runtime = &native::find_runtime(runtime_);
        if (!command_.empty()) native.command = command_;
        native.memory_limit_mib = memory_limit_mib_;
        native.threads = threads_.value_or(available_cores());
        native.sandbox = sandbox_ || (is_batch() && !no_sandbox_);
        settings_.remembers = !is_batch() && settings_.case_path.empty();
        settings_.offers_commands =
            output_.has_report() || !(output_.is_for_programs() || is_batch());

        judge::Options& options = settings_.judge;
        options.budget_seconds = budget_seconds_.value_or(0);
        options.fix_seconds = budget_seconds_.value_or(options.fix_seconds);
        options.diagnose = !settings_.hint;
        options.with_search = output_.has_report() && !is_batch();
        options.clock = [] {
            return std::chrono::duration<double>(
                       std::chrono::steady_clock::now().time_since_epoch())
                .count();
        };
        if (native.threads > 1) options.run_tasks = run_on_threads;
        options.on_progress = [&](const Text& stage, std::size_t done, std::size_t total) {
            if (watcher_ && watcher_->has_changed()) throw judge::Interrupted{};
            const std::string count = done == 0 ? "" : " " + with_commas(done);
            const std::string whole = total == 0 ? "" : " / " + with_commas(total);
            console.show_progress(verbatim(progress_prefix_) + stage + verbatim(count + whole));
        };
        if (watch_)
            options.on_relapse = [&] {
                console.note(
                    {"still wrong on an earlier input", "앞서 틀린 입력에서 여전히 틀립니다"});
            };
    }

    std::unique_ptr<FileJudge> open_problem(const std::string& name, Console& console) {
        native::Words words;
        for (const std::string& reference : loose_.references)
            words.insert(words.end(), {"--reference", reference});
        for (const auto& [flag, value] :
             {std::pair{"--examples", function_.examples},
              {"--constraints", function_.constraints},
              {"--generator", loose_.generator},
              {"--tests", loose_.tests},
              {"--validator", loose_.validator},
              {"--checker", loose_.checker},
              {"--tolerance", tolerance_ ? formatted("{}", *tolerance_) : ""},
              {"--problems", lookup_.given_folder()}}) {
            if (!value.empty()) words.insert(words.end(), {flag, value});
        }
        if (is_function()) {
            functions::FunctionFiles files =
                function_.load(loose_, is_batch() ? "" : paths_[0], settings_.native);
            files.tolerance = tolerance_.value_or(files.tolerance);
            return std::make_unique<FileJudge>(std::move(files), words, settings_.native.sandbox,
                                               settings_);
        }
        problems::Bundle bundle;
        if (name.empty()) {
            bundle = problems::load_loose_files(loose_);
        } else {
            const FoundProblem found =
                is_study() ? lookup_.require_id(name) : lookup_.require(name);
            if (found.puzzle != nullptr && !loose_.empty())
                throw Failure(say(
                    "{0} is built in and has tests of its own; leave it out to judge by your files",
                    "{0} 문제는 내장 테스트로 채점합니다. 지정한 파일로 채점하려면 문제 이름을 "
                    "빼세요",
                    name));
            if (found.puzzle != nullptr)
                return std::make_unique<FileJudge>(*found.puzzle, settings_, console);
            bundle = problems::load_problem(found.folder);
            problems::add_loose_files(bundle, loose_);
            words.insert(words.begin(), name);
            if (no_sandbox_) words.emplace_back("--no-sandbox");
        }
        if (tolerance_) problems::allow_tolerance(bundle, *tolerance_);
        // Loose files are the user's own, like a single source; a problem's folder is a stranger's.
        const bool sandboxed = settings_.native.sandbox || (!name.empty() && !no_sandbox_);
        return std::make_unique<FileJudge>(std::move(bundle), words, sandboxed, settings_);
    }

    FileJudge& judge_for(const std::string& problem, Console& console) {
        if (!judges_.contains(problem)) judges_.emplace(problem, open_problem(problem, console));
        return *judges_.at(problem);
    }

    // A Failure becomes a judgement with no verdict.
    judge::Judgement try_judge(const Entry& entry, Console& console) {
        judge::Judgement judgement{.source = entry.path,
                                   .outcome = judge::NoVerdict{entry.trouble.value_or(Text{})}};
        judgement.problem.name = entry.problem;
        try {
            if (!entry.trouble)
                judgement = judge_for(entry.problem, console)
                                .judge(entry.path, [&](const judge::Judgement& so_far) {
                                    if (!is_batch())
                                        output_.print_start(so_far, console, settings_.hint);
                                });
        } catch (const Failure& failure) {
            judgement.outcome = judge::NoVerdict{failure.message()};
        } catch (const std::system_error& error) {
            judgement.outcome = judge::NoVerdict{verbatim(printable(error.what()))};
        }
        judgement.folder = is_batch() ? entry.folder : "";
        return judgement;
    }

    std::vector<Entry> entries() {
        const auto sources =
            native::find_sources(paths_.empty() ? native::Words{""} : paths_, settings_.native);
        if (is_batch() && sources.size() == 1 && sources[0].trouble &&
            sources[0].path == paths_[0]) {
            throw Failure(verbatim(printable(paths_[0]) + ": ") + *sources[0].trouble);
        }
        if (is_study()) return place_sources(sources, lookup_.collection());
        std::vector<Entry> entries;
        entries.reserve(sources.size());
        for (const native::FoundSource& source : sources) entries.push_back({source, problem_});
        return entries;
    }

    Exit judge_one(Console& console) {
        Entry entry = entries()[0];
        if (entry.trouble) {
            entry.trouble =
                say("{0}: {1}; name the problem first, as in `unstuck judge 14502 {0}`. {2}",
                    "{0}: {1}. `unstuck judge 14502 {0}`처럼 문제를 먼저 지정하세요. {2}",
                    printable(entry.path.string()), *entry.trouble, lookup_.collection_summary());
        }
        const judge::Judgement judgement = try_judge(entry, console);
        if (watcher_ && watcher_->has_changed()) throw judge::Interrupted{};
        output_.print_one(judgement, console, settings_.hint);
        const Exit status = output_.finish({&judgement, 1}, console, settings_.hint);
        return interrupted() ? Exit::stopped : status;
    }

    Exit judge_batch(Console& console) {
        const std::vector<Entry> all = entries();
        if (settings_.native.sandbox) native::check_sandbox();
        if (!is_study()) judge_for(problem_, console);  // a broken problem is said once
        std::vector<std::filesystem::path> sources;
        sources.reserve(all.size());
        for (const Entry& entry : all) sources.push_back(entry.path);
        output_.begin_rows(sources, is_study(), console);
        std::vector<judge::Judgement> judgements;
        for (auto entry = all.begin(); entry != all.end(); ++entry) {
            progress_prefix_ = formatted("[{}/{}] ", judgements.size() + 1, all.size());
            output_.print_row(judgements.emplace_back(try_judge(*entry, console)), console,
                              settings_.hint);
            // An open problem holds processes and megabytes of tests.
            constexpr std::size_t most_open = 16;
            if (judges_.size() > most_open ||
                std::ranges::count(entry + 1, all.end(), entry->problem, &Entry::problem) == 0)
                judges_.erase(entry->problem);
        }
        output_.end_rows(judgements, console);
        if (std::ranges::count(all, "", &Entry::problem) > 0 && is_study() &&
            lookup_.collection().problems().empty())
            console.note(lookup_.collection_summary());
        const Exit status = output_.finish(judgements, console, settings_.hint);
        return interrupted() ? Exit::stopped : status;
    }

    // Ends at Ctrl-C, with the status of the last verdict.
    Exit watch(Console& console) {
        watcher_.emplace(paths_[0]);
        Exit status = Exit::stopped;
        do {
            try {
                status = judge_one(console);
                if (judges_.empty()) return status;  // no save can mend the problem
                console.note(say("watching {0}; Ctrl-C ends",
                                 "{0} 파일을 저장할 때마다 다시 채점합니다. 끝내려면 Ctrl-C",
                                 printable(paths_[0])));
            } catch (const judge::Interrupted&) {
                console.clear_progress();
            }
        } while (watcher_->wait_for_save());
        return status;
    }

    std::string problem_;
    std::vector<std::string> paths_;
    problems::LooseFiles loose_;
    FunctionFlags function_;
    ProblemLookup lookup_;
    JudgeSettings settings_;
    JudgeOutput output_;
    std::string runtime_;
    std::string command_;
    std::optional<int> memory_limit_mib_;
    std::optional<int> threads_;
    std::optional<double> budget_seconds_;
    std::optional<double> tolerance_;
    bool watch_ = false;
    bool sandbox_ = false;
    bool no_sandbox_ = false;
    std::map<std::string, std::unique_ptr<FileJudge>> judges_;
    std::optional<Watcher> watcher_;
    std::string progress_prefix_;
};

}  // namespace

std::unique_ptr<Command> make_judge() { return std::make_unique<JudgeCommand>(); }

}  // namespace unstuck::cli
