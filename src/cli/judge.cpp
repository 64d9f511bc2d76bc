#include <chrono>
#include <filesystem>

#include <algorithm>
#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/threads.hpp"
#include "base/unicode.hpp"
#include "cli/batch.hpp"
#include "cli/command.hpp"
#include "cli/judge_output.hpp"
#include "cli/watcher.hpp"
#include "native/runner.hpp"
#include "study/names.hpp"
#include "system/interrupt.hpp"

namespace unstuck::cli {
namespace {

class JudgeCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.texts(
            "SOURCE", paths_,
            {"[PROBLEM] and then source files or folders. PROBLEM is a puzzle, a problem's folder, "
             "or an id, title or address in the collection; without it, each file's path must tell",
             "[PROBLEM] 뒤에 소스 파일이나 폴더. PROBLEM은 내장 문제, 문제 폴더, 문제 모음의 "
             "번호나 제목, 주소 중 하나이며, 생략하면 파일 경로로 문제를 찾습니다"});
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
        problem_.declare(arguments);
        arguments.repeated("--only", "TEXT", only_,
                           {"only the sources whose path holds this, such as week3",
                            "경로에 이 글자가 든 소스만 채점(예: week3)"});
        arguments.text("--members", "A,B", members_,
                       {"a study group's members, where they are guessed wrongly",
                        "스터디 구성원의 이름. 자동 구분이 틀렸을 때 지정"});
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
        arguments.flag("--no-sandbox", problem_.no_sandbox,
                       {"run other people's programs with your rights",
                        "다른 사람의 프로그램도 격리하지 않고 실행"});
        arguments.exclusive("--runtime", "--command");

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
        problem_.take_from(paths_, !command_.empty());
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
        native.sandbox = sandbox_ || (is_batch() && !problem_.no_sandbox);
        settings_.remembers = !is_batch() && settings_.case_path.empty();
        settings_.keeps = is_batch() && settings_.case_path.empty() && !budget_seconds_ &&
                          command_.empty() && !settings_.judge.trace;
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

    // Members are told apart by the whole repository, so that one who has no file in the part that
    // is judged still gets a row.
    Survey chosen_entries() {
        const auto sources =
            native::find_sources(paths_.empty() ? native::Words{""} : paths_, settings_.native);
        if (is_batch() && sources.size() == 1 && sources[0].trouble && sources[0].path == paths_[0])
            throw Failure(verbatim(printable(paths_[0]) + ": ") + *sources[0].trouble);
        Survey found;
        if (problem_.says_nothing()) {
            std::vector<std::string> names;
            const std::string one_a_line = replaced(members_, ",", "\n");
            for (const std::string_view name : lines_of(one_a_line)) {
                if (!trimmed(name).empty()) names.emplace_back(trimmed(name));
            }
            found = survey(sources, paths_, names, problem_.lookup.collection());
        } else {
            for (const native::FoundSource& source : sources)
                found.entries.push_back({source, {problem_.name}});
        }
        const auto is_left_out = [&](const Entry& entry) {
            const std::string path = study::normalised(entry.path.string());
            return !only_.empty() && std::ranges::none_of(only_, [&](const std::string& text) {
                return holds_any(path, {study::normalised(text)});
            });
        };
        if (std::ranges::all_of(found.entries, is_left_out))
            throw Failure(say("--only {0}: no source's path holds that",
                              "--only {0}: 경로에 이 글자가 든 소스가 없습니다",
                              printable(joined(only_, ", "), 200)));
        // A folder that cannot be read may hold anything.
        std::erase_if(found.entries, [&](const Entry& entry) {
            return is_left_out(entry) && !entry.is_closed_folder;
        });
        return found;
    }

    Exit judge_one(Console& console) {
        Entry entry = chosen_entries().entries[0];
        entry.folder.clear();
        if (entry.trouble && entry.placement.problem.find('/') != std::string::npos) {
            entry.trouble = verbatim(printable(entry.path.string()) + ": ") + *entry.trouble;
        } else if (entry.trouble) {
            entry.trouble =
                say("{0}: {1}; name the problem first, as in `unstuck judge 14502 {0}`. {2}",
                    "{0}: {1}. `unstuck judge 14502 {0}`처럼 문제를 먼저 지정하세요. {2}",
                    printable(entry.path.string()), *entry.trouble,
                    problem_.lookup.collection_summary());
        }
        const judge::Judgement judgement = or_no_verdict(entry, [&] {
            if (!judge_)
                judge_ = problem_.says_nothing()
                             ? problem_.open(entry.placement, entry.path, {}, settings_, console)
                             : problem_.open(entry.path, settings_, console);
            return judge_->judge(entry.path, [&](const judge::Judgement& so_far) {
                output_.print_start(so_far, console, settings_.hint);
            });
        });
        if (watcher_ && watcher_->has_changed()) throw judge::Interrupted{};
        output_.print_one(judgement, console, settings_.hint);
        const Exit status = output_.finish({&judgement, 1}, {}, console, settings_.hint);
        return interrupted() ? Exit::stopped : status;
    }

    Exit judge_batch(Console& console) {
        Survey found = chosen_entries();
        if (settings_.native.sandbox) native::check_sandbox();
        std::vector<std::filesystem::path> sources;
        sources.reserve(found.entries.size());
        for (const Entry& entry : found.entries) sources.push_back(entry.path);
        std::vector<judge::Judgement> judgements;
        std::size_t started = 0;
        const auto on_start = [&](const Entry&) {
            if (started++ == 0) output_.begin_rows(sources, problem_.says_nothing(), console);
            progress_prefix_ = formatted("[{}/{}] ", started, sources.size());
        };
        const auto on_judgement = [&](judge::Judgement judgement) {
            output_.print_row(judgements.emplace_back(std::move(judgement)), console,
                              settings_.hint);
        };
        try {
            Batch{problem_, settings_, console, on_start, on_judgement}.judge(found.entries);
        } catch (const judge::Interrupted&) {
            found.roster.unjudged = std::ssize(sources) - std::ssize(judgements);
            console.note(report::partial_note(found.roster));
        }
        std::ranges::stable_sort(judgements, {}, &judge::Judgement::member);
        output_.end_rows(judgements, found.roster, console);
        const auto lacks_problem = [](const Entry& entry) {
            return entry.placement.trouble && !holds_any(entry.placement.problem, {"/"});
        };
        if (std::ranges::any_of(found.entries, lacks_problem) &&
            problem_.lookup.collection().problems().empty())
            console.note(problem_.lookup.collection_summary());
        const Exit status = output_.finish(judgements, found.roster, console, settings_.hint);
        return interrupted() ? Exit::stopped : status;
    }

    // Ends at Ctrl-C, with the status of the last verdict.
    Exit watch(Console& console) {
        watcher_.emplace(paths_[0]);
        Exit status = Exit::stopped;
        do {
            try {
                // An editor clears its list of findings at this line.
                if (output_.is_for_editor())
                    console.note(say("judging {0}", "{0} 채점 중", printable(paths_[0])));
                status = judge_one(console);
                if (!judge_) return status;  // no save can mend the problem
                console.note(say("watching {0}; Ctrl-C ends",
                                 "{0} 파일을 저장할 때마다 다시 채점합니다. 끝내려면 Ctrl-C",
                                 printable(paths_[0])));
            } catch (const judge::Interrupted&) {
                console.clear_progress();
            }
        } while (watcher_->wait_for_save());
        return status;
    }

    std::vector<std::string> paths_;
    ProblemFlags problem_;
    std::vector<std::string> only_;
    std::string members_;
    JudgeSettings settings_;
    JudgeOutput output_;
    std::string runtime_;
    std::string command_;
    std::optional<int> memory_limit_mib_;
    std::optional<int> threads_;
    std::optional<double> budget_seconds_;

    bool watch_ = false;
    bool sandbox_ = false;

    std::unique_ptr<FileJudge> judge_;  // of a single source
    std::optional<Watcher> watcher_;
    std::string progress_prefix_;
};

}  // namespace

std::unique_ptr<Command> make_judge() { return std::make_unique<JudgeCommand>(); }

}  // namespace unstuck::cli
