#include "browser/worker_program.hpp"

#include <algorithm>
#include <csignal>

#include "base/format.hpp"
#include "judge/limits.hpp"
#include "judge/trial.hpp"
#include "source/amalgamation.hpp"
#include "source/fixed_files.hpp"
#include "source/habits.hpp"
#include "source/lexer.hpp"

namespace unstuck::browser {
namespace {

using judge::Ending;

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

WorkerProgram::WorkerProgram(Source source, const judge::ProblemInfo& problem, Text& obstacle)
    : source_(std::move(source)),
      limits_(judge::limits_for(problem, judge::allowances_of(source_.syntax))),
      obstacle_(&obstacle),
      has_shallow_solutions_(problem.case_origin == judge::Origin::hunt) {
    limits_.are_advice = true;
}

std::string WorkerProgram::trace_name() const {
    if (is_compiled(source_.syntax)) return source_.syntax == Syntax::c ? "Main.c" : "Main.cc";
    return source_.syntax == Syntax::python ? "Main.py" : "Main.cjs";
}

std::string WorkerProgram::prepared(std::string text) const {
    if (!mended_habits_.empty()) text = mend_habits(text, source_.syntax).text;
    if (redirects_files_) redirect_to_streams(text, source_.syntax);
    return text;
}

Build WorkerProgram::built(const std::string& text, std::string_view variant) const {
    return build_in_page({source_.syntax, prepared(text), variant, recipe_});
}

std::optional<std::string> WorkerProgram::build() {
    Build result;
    recipe_ = nullptr;
    const auto complaints =
        build_forgiving_habits(source_, mended_habits_, [&]() -> std::optional<std::string> {
            result = built(source_.text, "plain");
            if (result.handle) return std::nullopt;
            return replaced(result.complaints, trace_name(), source_.name);
        });
    if (!result.obstacle.empty()) throw BrowserObstacle{result.obstacle, *complaints};
    handle_ = result.handle.value_or(0);
    recipe_ = result.recipe;
    return complaints;
}

std::vector<Remark> WorkerProgram::habits(std::string_view sample_input) {
    std::vector<Remark> notes = mended_habits_;
    std::string text = source_.text;
    const std::vector<FixedFile> files = redirect_to_streams(text, source_.syntax);
    if (files.empty()) return notes;

    // Many programs name a file, but open it only on their author's machine.
    WorkerProgram plain = *this;
    plain.obstacle_ = nullptr;
    WorkerProgram redirected = plain;
    redirected.redirects_files_ = true;
    const std::optional<int> handle = redirected.built(source_.text, "copy").handle;
    if (!handle) return notes;
    redirected.handle_ = *handle;
    const judge::RunOptions brief{std::min<std::int64_t>(limits_.cpu_ms, 1000)};
    const judge::Run with = redirected.run_once(sample_input, brief, false);
    const judge::Run without = plain.run_once(sample_input, brief, false);
    if (with.succeeded() == without.succeeded() && with.output == without.output) return notes;
    redirects_files_ = true;
    handle_ = *handle;
    notes.insert(notes.begin(), fixed_file_note(files));
    return notes;
}

void WorkerProgram::run(std::span<const std::string_view> inputs, const judge::RunOptions& options,
                        const judge::OnRun& on_run) {
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        if (!on_run(index, run_once(inputs[index], options, inputs.size() == 1))) return;
    }
}

std::unique_ptr<WorkerProgram> WorkerProgram::copy_with(const std::string& text, int handle) const {
    auto copy = std::make_unique<WorkerProgram>(*this);
    copy->source_.text = text;
    copy->handle_ = handle;
    copy->arguments_.clear();
    copy->obstacle_ = nullptr;
    return copy;
}

std::unique_ptr<judge::Program> WorkerProgram::built_copy(const std::string& text,
                                                          std::string_view variant) const {
    const std::optional<int> handle = built(text, variant).handle;
    return handle ? copy_with(text, *handle) : nullptr;
}

std::unique_ptr<judge::Program> WorkerProgram::variant(judge::Variant variant) {
    if (variant == judge::Variant::checked && is_compiled(source_.syntax))
        return built_copy(source_.text, "checked");
    if (variant == judge::Variant::profiled && source_.syntax != Syntax::javascript)
        return built_copy(source_.text, "profiled");
    return nullptr;
}

std::optional<WorkerProgram::Copies> WorkerProgram::built_together(
    std::span<const std::string> texts) const {
    std::vector<std::string> codes;
    for (const std::string& text : texts) codes.push_back(prepared(text));
    Build result;
    const auto chosen = build_amalgamation(codes, [&](const std::string& code) {
        result = build_in_page({source_.syntax, code, "edited", recipe_});
        return result.handle ? std::nullopt : std::optional(result.complaints);
    });
    if (!chosen) return std::nullopt;
    Copies copies(texts.size());
    for (const std::size_t index : *chosen) {
        std::unique_ptr<WorkerProgram> copy = copy_with(texts[index], *result.handle);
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
        copies.push_back(built_copy(text, texts.size() == 1 ? "copy" : "edited"));
    return copies;
}

judge::Run WorkerProgram::run_once(std::string_view input, judge::RunOptions options,
                                   bool is_alone) {
    // Python and C take up to about twice as long here, so only a run that is given twice the time
    // would surely be late on Linux too. JavaScript has the same engine. Brief runs only screen.
    const bool decides = options.cpu_ms >= std::min<std::int64_t>(limits_.cpu_ms, 1000);
    if (decides && source_.syntax != Syntax::javascript) options.cpu_ms *= 2;
    WorkerRun result =
        run_in_page({handle_, {input, arguments_}, options, limits_.memory_bytes, is_alone});
    judge::Run& run = result.run;
    // Only a run that is alone is checked for reads through a null pointer.
    run.is_shared = !is_alone && is_compiled(source_.syntax) && run.succeeded();
    if (is_runaway(result, input)) {
        run.ending = is_compiled(source_.syntax) ? Ending::signalled : Ending::exited;
        run.code = is_compiled(source_.syntax) ? SIGSEGV : 1;
        run.peak_bytes = limits_.stack_bytes;
        if (run.code == 1) run.errors += "RangeError: Maximum call stack size exceeded\n";
        return std::move(run);
    }
    if (decides && result.obstacle.empty()) result.obstacle = doubt_about(run);
    if (!result.obstacle.empty()) run.ending = Ending::unsupported;
    if (!result.obstacle.empty() && obstacle_ != nullptr) *obstacle_ = result.obstacle;
    return std::move(run);
}

// Linux has room for some millions of calls at most. And no right solution of our puzzles goes
// thousands of calls deep on a few lines of input.
bool WorkerProgram::is_runaway(const WorkerRun& result, std::string_view input) const {
    if (result.depth == WorkerRun::Depth::endless)
        return has_shallow_solutions_ || input.size() < 500;
    return result.depth == WorkerRun::Depth::past_the_browser && has_shallow_solutions_ &&
           input.size() < 500 && source_.syntax != Syntax::python;
}

// Why a run's failure may be the browser's.
Text WorkerProgram::doubt_about(const judge::Run& run) const {
    if (judge::is_skipped(run, limits_)) {
        return say(
            "The program ran out of its {0} MiB of memory here, and may on an online judge too.",
            "프로그램이 메모리 {0} MiB를 다 썼습니다. 온라인 저지에서도 메모리 초과가 날 수 "
            "있습니다.",
            limits_.memory_bytes / judge::mebibyte);
    }
    if (run.ending == Ending::out_of_time && holds_any(source_.text, {"long double"})) {
        return {"The program ran out of time, but `long double` is far slower in a browser.",
                "시간 초과가 났지만, 브라우저에서는 `long double` 연산이 훨씬 느립니다."};
    }
    return {};
}

}  // namespace unstuck::browser
