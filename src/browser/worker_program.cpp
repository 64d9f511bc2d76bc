#include "browser/worker_program.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <map>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "judge/trial.hpp"
#include "kit/allowance.hpp"
#include "source/amalgamation.hpp"
#include "source/fixed_files.hpp"
#include "source/habits.hpp"
#include "source/lexer.hpp"
#include "source/wide_long.hpp"

namespace unstuck::browser {

struct Runtime {
    std::string_view language;
    Syntax syntax;
    std::string_view file_name;
    std::string_view trace_name;
    Allowance seconds;
    Allowance memory_mib;
};

namespace {

using judge::Ending;

constexpr std::array<Runtime, 4> runtimes{{
    {"c", Syntax::c, "main.c", "Main.c", native_seconds, {}},
    {"cpp", Syntax::cpp, "main.cpp", "Main.cc", native_seconds, {}},
    {"python", Syntax::python, "main.py", "Main.py", script_seconds, {2, 32}},
    {"javascript", Syntax::javascript, "main.js", "Main.cjs", script_seconds, {2, 0}},
}};

const Runtime& runtime_for(const std::string& language) {
    const auto found = std::ranges::find(runtimes, language, &Runtime::language);
    if (found != runtimes.end()) return *found;
    throw Failure({"Java does not run in a browser. The installed unstuck program judges it.",
                   "Java는 브라우저에서 실행할 수 없습니다. 설치한 unstuck 프로그램으로는 채점할 "
                   "수 있습니다."});
}

Text lack_of(const std::string& feature) {
    return say(
        "The browser version lacks something that the program uses: {0}. The installed "
        "unstuck program can judge it.",
        "프로그램이 쓰는 기능({0})이 브라우저 버전에는 없습니다. 설치한 unstuck "
        "프로그램으로는 채점할 수 있습니다.",
        printable(feature, 80));
}

// A sandbox has no files, so the standard streams take their place.
std::vector<FixedFile> redirect_to_streams(std::string& text, Syntax syntax) {
    std::vector<FixedFile> files = redirect_fixed_files(text, syntax);
    std::vector<Splice> splices;
    for (const Lexeme& literal : lex(text, syntax)) {
        const auto file = std::ranges::find(files, literal.content(), &FixedFile::path);
        if (file == files.end() || (!file->holds_input && !may_hold_output(*file))) continue;
        splices.push_back({literal.start, literal.end(),
                           file->holds_input ? R"("/dev/stdin")" : R"("/dev/stdout")"});
    }
    text = spliced(text, splices);
    return files;
}

}  // namespace

WorkerProgram::WorkerProgram(const Json& given, const judge::ProblemInfo& problem)
    : runtime_(&runtime_for(given.at("language"))),
      source_(source_from(std::string(runtime_->file_name), runtime_->syntax, given.at("text"))),
      limits_{.cpu_ms = std::lround(1000 * runtime_->seconds.of(problem.time_limit_seconds)),
              .memory_bytes = runtime_->memory_mib.of(problem.memory_limit_mib) * judge::mebibyte,
              .are_advice = true},
      has_shallow_solutions_(problem.case_origin == judge::Origin::hunt) {}

std::string WorkerProgram::trace_name() const { return std::string(runtime_->trace_name); }

bool WorkerProgram::is_compiled() const {
    return source_.syntax == Syntax::c || source_.syntax == Syntax::cpp;
}

std::string WorkerProgram::prepared(std::string text) const {
    if (mends_habits_) text = mend_habits(text, source_.syntax).text;
    if (redirects_files_) redirect_to_streams(text, source_.syntax);
    return is_compiled() ? with_wide_long(text, source_.syntax) : text;
}

Json WorkerProgram::built(const std::string& code, std::string_view variant) const {
    return ask({{"kind", "build"},
                {"language", runtime_->language},
                {"variant", variant},
                {"text", code}});
}

std::optional<std::string> WorkerProgram::build() {
    Json answer = built(prepared(source_.text), "plain");
    // Text that only an editor or another compiler would take is judged on its logic.
    if (answer.contains("complaints") &&
        mend_habits(source_.text, source_.syntax).text != source_.text) {
        mends_habits_ = true;
        Json mended = built(prepared(source_.text), "plain");
        if (!mended.contains("complaints")) answer = std::move(mended);
    }
    if (answer.contains("lacking")) throw Failure(lack_of(answer["lacking"]));
    if (answer.contains("complaints"))
        return replaced(answer["complaints"], trace_name(), source_.name);
    handle_ = answer.at("handle");
    return std::nullopt;
}

std::vector<Remark> WorkerProgram::habits(std::string_view sample_input) {
    std::vector<Remark> notes;
    if (mends_habits_) notes = mend_habits(source_.text, source_.syntax).habits;
    std::string text = source_.text;
    const std::vector<FixedFile> files = redirect_to_streams(text, source_.syntax);
    if (files.empty()) return notes;

    // Many programs name a file, but open it only on their author's machine.
    WorkerProgram redirected = *this;
    redirected.redirects_files_ = true;
    if (redirected.build()) return notes;
    const judge::RunOptions brief{std::min<std::int64_t>(limits_.cpu_ms, 1000)};
    const judge::Run with = redirected.run_once(sample_input, brief);
    const judge::Run without = WorkerProgram(*this).run_once(sample_input, brief);
    if (with.succeeded() == without.succeeded() && with.output == without.output) return notes;
    *this = std::move(redirected);
    notes.insert(notes.begin(), fixed_file_note(files));
    return notes;
}

void WorkerProgram::run(std::span<const std::string_view> inputs, const judge::RunOptions& options,
                        const judge::OnRun& on_run) {
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        if (!on_run(index, run_once(inputs[index], options, arguments_))) return;
    }
}

std::unique_ptr<WorkerProgram> WorkerProgram::copy_with(const std::string& text, int handle) const {
    auto copy = std::make_unique<WorkerProgram>(*this);
    copy->source_.text = text;
    copy->handle_ = handle;
    copy->arguments_.clear();
    return copy;
}

std::unique_ptr<judge::Program> WorkerProgram::built_copy(const std::string& text,
                                                          std::string_view variant) const {
    const Json answer = built(prepared(text), variant);
    return answer.contains("handle") ? copy_with(text, answer["handle"]) : nullptr;
}

std::unique_ptr<judge::Program> WorkerProgram::variant(judge::Variant variant) {
    if (variant == judge::Variant::checked && is_compiled())
        return built_copy(source_.text, "checked");
    if (variant == judge::Variant::profiled && source_.syntax == Syntax::python)
        return built_copy(source_.text, "profiled");
    return nullptr;
}

std::optional<WorkerProgram::Copies> WorkerProgram::built_together(
    std::span<const std::string> texts) const {
    std::vector<std::string> codes;
    for (const std::string& text : texts) codes.push_back(prepared(text));
    Json answer;
    const auto chosen = build_amalgamation(codes, [&](const std::string& code) {
        answer = built(code, "edited");
        return answer.contains("handle") ? std::nullopt
                                         : std::optional(answer.value("complaints", ""));
    });
    if (!chosen) return std::nullopt;
    Copies copies(texts.size());
    for (const std::size_t index : *chosen) {
        std::unique_ptr<WorkerProgram> copy = copy_with(texts[index], answer["handle"]);
        copy->arguments_ = {std::to_string(index)};
        copies[index] = std::move(copy);
    }
    return copies;
}

WorkerProgram::Copies WorkerProgram::edited(std::span<const std::string> texts) {
    if (source_.syntax == Syntax::cpp && texts.size() > 1) {
        if (std::optional<Copies> copies = built_together(texts)) return std::move(*copies);
    }
    Copies copies;
    for (const std::string& text : texts)
        copies.push_back(built_copy(text, texts.size() == 1 ? "plain" : "edited"));
    return copies;
}

judge::Run WorkerProgram::run_once(std::string_view input, const judge::RunOptions& options,
                                   const std::vector<std::string>& arguments) {
    const Json answer = ask({{"kind", "run"},
                             {"handle", handle_},
                             {"args", arguments},
                             {"cpuMs", options.cpu_ms},
                             {"memoryBytes", limits_.memory_bytes},
                             {"outputBytes", judge::most_output_bytes}},
                            input);
    judge::Run run{
        {Ending::exited, answer.value("code", 0), answer.at("cpuMs"), answer.at("peakBytes")},
        answer.at("output"),
        answer.at("errors")};
    settle_ending(run, answer, input);
    if (run.ending != Ending::unsupported && judge::is_skipped(run, limits_)) {
        obstacle_ =
            say("The program ran out of its {0} MiB of memory, which may be too little on an "
                "online judge too.",
                "프로그램이 메모리 {0} MiB를 다 썼습니다. 온라인 저지에서도 메모리 초과가 날 수 "
                "있습니다.",
                limits_.memory_bytes / judge::mebibyte);
    }
    return run;
}

void WorkerProgram::settle_ending(judge::Run& run, const Json& answer, std::string_view input) {
    static const std::map<std::string_view, std::pair<Ending, int>> plain_endings{
        {"aborted", {Ending::signalled, SIGABRT}},
        {"bad_access", {Ending::signalled, SIGSEGV}},
        {"bad_division", {Ending::signalled, SIGFPE}},
        {"illegal", {Ending::signalled, SIGILL}},
        {"out_of_time", {Ending::out_of_time, 0}},
        {"out_of_memory", {Ending::out_of_memory, 0}},
        {"flooded", {Ending::flooded, 0}}};
    const std::string ending = answer.at("ending");
    const std::string feature = answer.value("feature", "");
    // No right solution of our puzzles goes thousands of calls deep on a few lines of input.
    const bool is_runaway =
        has_shallow_solutions_ &&
        (ending == "endless_recursion" ||
         (ending == "browser_stack" && input.size() < 500 && source_.syntax != Syntax::python));
    const auto skip = [&](const Text& why) {
        run.ending = Ending::unsupported;
        obstacle_ = why;
    };
    if (const auto plain = plain_endings.find(ending); plain != plain_endings.end()) {
        std::tie(run.ending, run.code) = plain->second;
    } else if (is_runaway && is_compiled()) {
        run.ending = Ending::signalled;
        run.code = SIGSEGV;
        run.peak_bytes = limits_.stack_bytes;
    } else if (is_runaway) {
        run.code = 1;
        run.errors += "RangeError: Maximum call stack size exceeded\n";
    } else if (feature == "throw" && !holds_any(source_.text, {"catch"})) {
        run.ending = Ending::signalled;
        run.code = SIGABRT;
    } else if (ending == "lacking") {
        skip(lack_of(feature));
    } else if (ending != "exited") {
        skip({"The recursion goes deeper than the browser's stack allows.",
              "재귀가 브라우저의 스택이 허용하는 것보다 깊습니다."});
    }
}

}  // namespace unstuck::browser
