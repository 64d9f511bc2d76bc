#include "judge/program.hpp"

#include <algorithm>
#include <cmath>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "native/languages/command_line.hpp"
#include "native/languages/fixed_files.hpp"
#include "native/tools.hpp"
#include "system/input_file.hpp"

namespace unstuck::judge {
namespace {

const Runtime& choose_runtime(const std::filesystem::path& source, const Options& options) {
    const Runtime* usual = runtime_for(source);
    if (options.runtime != nullptr && (usual == nullptr || takes(*options.runtime, source))) {
        return *options.runtime;
    }
    if (usual != nullptr) return *usual;
    throw Failure(
        say("{0}: the extension is not .c, .cpp, .py, .java or .js; use --runtime or --command",
            "{0}: 확장자가 .c, .cpp, .py, .java, .js가 아닙니다. --runtime이나 --command를 쓰세요",
            printable(source.string())));
}

RunLimits limits_for(const Puzzle& puzzle, const Runtime& runtime, const Options& options) {
    const double seconds =
        options.time_limit_seconds.value_or(runtime.seconds.of(puzzle.time_limit_seconds));
    const std::int64_t memory_mib =
        options.memory_limit_mib.value_or(runtime.memory_mib.of(puzzle.memory_limit_mib));
    RunLimits limits{std::max(1L, std::lround(seconds * 1000)), memory_mib * mebibyte};
    // Under the memory limit, so that endless recursion shows as what it is.
    limits.stack_bytes = std::max(limits.stack_bytes, puzzle.memory_limit_mib * mebibyte / 2);
    return limits;
}

bool allocation_failed(const Run& run) {
    return std::ranges::any_of(
        std::initializer_list<const char*>{"MemoryError", "std::bad_alloc", "heap out of memory"},
        [&](const char* sign) { return run.errors.find(sign) != std::string::npos; });
}

Verdict verdict_of(const Run& run, int expected, const RunLimits& limits) {
    if (run.ending == Ending::out_of_memory) return Verdict::memory_limit;
    if (run.ending == Ending::flooded) return Verdict::output_limit;
    if (!run.succeeded() && allocation_failed(run)) return Verdict::memory_limit;
    if (run.ending == Ending::asleep || run.cpu_ms > limits.cpu_ms) return Verdict::time_limit;
    if (!run.succeeded()) return Verdict::runtime_error;
    return trimmed(run.output) == std::to_string(expected) ? Verdict::accepted
                                                           : Verdict::wrong_answer;
}

}  // namespace

Program::Program(const Puzzle& puzzle, const std::filesystem::path& source, const Options& options)
    : environment_(clean_environment(scratch_.path())) {
    if (options.command) {
        limits_ = limits_for(puzzle, Runtime{}, options);
        recipe_ = command_recipe(*options.command, source);
        if (!options.sandbox) environment_ = inherited_environment();
    } else {
        const InputFile file(source == "-" ? "./-" : source.string(), 4 * mebibyte);
        const Runtime& runtime = choose_runtime(source, options);
        limits_ = limits_for(puzzle, runtime, options);
        std::string code = decoded_source(file.bytes());
        file_names_ = link_fixed_files(code, runtime.comments, scratch_.path());
        limits_.offer_files = !file_names_.empty();
        recipe_ = runtime.recipe({code, source.extension(), limits_.memory_bytes / mebibyte});
    }
    if (!source.empty()) {
        const std::filesystem::path copy = scratch_.path() / recipe_.file_name;
        std::filesystem::remove_all(copy);  // a link, if the source opens a file of that name
        write_file(copy, recipe_.code);
        std::filesystem::permissions(copy, std::filesystem::perms::owner_all);
    }
    crew_.emplace(WorkDir{scratch_.path(), options.sandbox, recipe_.readable}, options.threads);
}

std::optional<std::string> Program::try_builds(const std::vector<Words>& builds) {
    const RunLimits limits{
        .cpu_ms = 60'000, .memory_bytes = 2048 * mebibyte, .file_bytes = 1024 * mebibyte};
    std::optional<std::string> complaints;
    for (const Words& words : builds) {
        const Run run = crew_->seat().runner.run({words, environment_, limits});
        if (run.succeeded()) return std::nullopt;
        if (run.ending != Ending::exited) return "the compiler ran out of time or memory";
        if (!complaints) complaints = run.errors + run.output;
    }
    if (!complaints) return std::nullopt;
    return replaced(*complaints, scratch_.path().string() + "/", "");
}

std::optional<std::string> Program::build() { return try_builds(recipe_.builds); }

bool Program::build_checked() {
    return !recipe_.checked_builds.empty() && !try_builds(recipe_.checked_builds);
}

// Lets the program run on past its limit, to tell a near miss from a plain one.
Run Program::run_once(std::string_view input, const Seat& seat) const {
    RunLimits limits = limits_;
    limits.cpu_ms += limits.cpu_ms / 2;
    return seat.runner.run({recipe_.run, environment_, limits}, input, seat.unwanted);
}

Trial Program::attempt(const TestCase& test, const Seat& seat) {
    const auto judged = [&](Run run) {
        const Verdict verdict = verdict_of(run, test.expected, limits_);
        return Trial{test, std::move(run), verdict};
    };
    Trial trial = judged([&] {
        std::unique_lock entering(turnstile_);
        const std::shared_lock beside_others(running_);
        entering.unlock();
        return run_once(test.input, seat);
    }());
    if (trial.is_near_miss()) {
        const std::scoped_lock entering(turnstile_);
        const std::scoped_lock alone(running_);
        constexpr int reruns = 2;
        for (int rerun = 0; rerun < reruns && trial.is_near_miss(); ++rerun) {
            trial = judged(run_once(test.input, seat));
        }
    }
    return trial;
}

Run Program::run_checked(std::string_view input, const Seat& seat) const {
    RunLimits limits = limits_;
    limits.cpu_ms = 2 * limits.cpu_ms + 2000;
    limits.memory_bytes = 2 * limits.memory_bytes + 512 * mebibyte;
    std::vector<std::string> environment = environment_;
    environment.emplace_back("ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1");
    environment.emplace_back("UBSAN_OPTIONS=print_stacktrace=1");
    return seat.runner.run({recipe_.checked_run, environment, limits}, input, seat.unwanted);
}

std::vector<std::string> Program::fixed_files_used(std::string_view input) const {
    if (file_names_.empty()) return {};
    Invocation invocation{recipe_.run, environment_, limits_};
    const Run with = crew_->seat().runner.run(invocation, input);
    invocation.limits.offer_files = false;
    const Run without = crew_->seat().runner.run(invocation, input);
    const bool alike = with.succeeded() == without.succeeded() && with.output == without.output;
    return alike ? std::vector<std::string>{} : file_names_;
}

}  // namespace unstuck::judge
