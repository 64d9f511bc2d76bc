#include "native/native_program.hpp"

#include <algorithm>
#include <cmath>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "judge/trial.hpp"
#include "native/languages/command_line.hpp"
#include "native/languages/fixed_files.hpp"
#include "native/runner_pool.hpp"
#include "native/tools.hpp"
#include "system/files.hpp"
#include "system/input_file.hpp"

namespace unstuck::native {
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

judge::RunLimits limits_for(const judge::ProblemInfo& problem, const Runtime& runtime,
                            const Options& options) {
    const double seconds =
        options.time_limit_seconds.value_or(runtime.seconds.of(problem.time_limit_seconds));
    const std::int64_t memory_mib =
        options.memory_limit_mib.value_or(runtime.memory_mib.of(problem.memory_limit_mib));
    judge::RunLimits limits{std::max(1L, std::lround(seconds * 1000)), memory_mib * mebibyte};
    // Under the memory limit, so that endless recursion shows as what it is.
    limits.stack_bytes = std::max(limits.stack_bytes, problem.memory_limit_mib * mebibyte / 2);
    return limits;
}

// The scratch folder and the processes that a program shares with its variants.
struct Host {
    TemporaryFolder scratch;
    std::optional<RunnerPool> pool;  // last, so that its processes end before the folder goes
};

class NativeProgram final : public judge::Program {
public:
    NativeProgram(const std::filesystem::path& path, const judge::ProblemInfo& problem,
                  const Options& options) {
        const std::filesystem::path& scratch = host_->scratch.path();
        environment_ = clean_environment(scratch);
        if (options.command) {
            source_.name = path.empty() ? *options.command : path.string();
            limits_ = {limits_for(problem, Runtime{}, options)};
            recipe_ = command_recipe(*options.command, path);
            if (!options.sandbox) environment_ = inherited_environment();
        } else {
            const InputFile file(path == "-" ? "./-" : path.string(), 4 * mebibyte);
            const Runtime& runtime = choose_runtime(path, options);
            source_ = judge::source_from(path, runtime.syntax, std::string(file.bytes()));
            limits_ = {limits_for(problem, runtime, options)};
            std::string code = source_.text;
            file_names_ = link_fixed_files(code, runtime.syntax, scratch);
            limits_.offer_files = !file_names_.empty();
            recipe_ = runtime.recipe({code, path.extension(), limits_.memory_bytes / mebibyte});
        }
        if (!path.empty()) {
            const std::filesystem::path copy = scratch / recipe_.file_name;
            std::filesystem::remove_all(copy);  // a link, if the source opens a file of that name
            write_file(copy, recipe_.code);
            std::filesystem::permissions(copy, std::filesystem::perms::owner_all);
        }
        host_->pool.emplace(WorkDir{scratch, options.sandbox, recipe_.readable}, options.threads);
    }

    [[nodiscard]] const judge::Source& source() const override { return source_; }
    [[nodiscard]] std::string trace_name() const override { return recipe_.file_name; }
    [[nodiscard]] judge::RunLimits limits() const override { return limits_; }

    std::optional<std::string> build() override {
        const ProcessLimits limits{{60'000, 2048 * mebibyte}, 1024 * mebibyte};
        std::optional<std::string> complaints;
        for (const Words& words : recipe_.builds) {
            const Run run = run_once({words, environment_, limits}, "");
            if (run.succeeded()) return std::nullopt;
            if (run.ending != Ending::exited) return "the compiler ran out of time or memory";
            if (!complaints) complaints = run.errors + run.output;
        }
        if (!complaints) return std::nullopt;
        return replaced(replaced(*complaints, host_->scratch.path().string() + "/", ""),
                        recipe_.file_name, std::filesystem::path(source_.name).filename().string());
    }

    void run(std::span<const std::string_view> inputs, const judge::RunOptions& options,
             const judge::OnRun& on_run) override {
        Invocation invocation{recipe_.run, environment_, limits_};
        invocation.limits.cpu_ms = options.cpu_ms;
        host_->pool->run_in_order(
            inputs.size(),
            [&](std::size_t index, const RunnerPool::Slot& slot) {
                return slot.runner.run(invocation, inputs[index], slot.unwanted);
            },
            on_run);
    }

    std::unique_ptr<Program> variant(judge::Variant /*variant*/) override {
        if (recipe_.checked_builds.empty()) return nullptr;
        auto checked = std::make_unique<NativeProgram>(*this);
        checked->recipe_.builds = recipe_.checked_builds;
        checked->recipe_.run = recipe_.checked_run;
        checked->limits_.memory_bytes = 2 * limits_.memory_bytes + 512 * mebibyte;
        checked->environment_.emplace_back(
            "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1");
        checked->environment_.emplace_back("UBSAN_OPTIONS=print_stacktrace=1");
        return checked->build() ? nullptr : std::move(checked);
    }

    std::vector<judge::Remark> habits(std::string_view sample_input) override {
        std::vector<judge::Remark> warnings;
        if (uses_fixed_files(sample_input)) {
            warnings.push_back(
                {"fixed-file",
                 say("The program uses a fixed file ({0}). It was judged on its logic, but an "
                     "online "
                     "judge would reject it: use standard input and output.",
                     "정해진 파일({0})을 사용합니다. 여기서는 풀이만 채점했지만 온라인 저지에서는 "
                     "통과하지 못하니 표준 입출력을 쓰세요.",
                     printable(joined(file_names_, ", "), 200))});
        }
        if (!recipe_.rejected_class.empty()) {
            warnings.push_back(
                {"java-class-name",
                 say("The class is {0}. An online judge wants it named Main, with no package line.",
                     "클래스 이름이 {0}입니다. 온라인 저지에 낼 때는 package 줄을 지우고 이름을 "
                     "Main으로 바꾸세요.",
                     printable(recipe_.rejected_class, 200))});
        }
        return warnings;
    }

private:
    [[nodiscard]] Run run_once(const Invocation& invocation, std::string_view input) const {
        return host_->pool->first().run(invocation, input);
    }

    // Found by running it with and without them.
    [[nodiscard]] bool uses_fixed_files(std::string_view input) const {
        if (file_names_.empty()) return false;
        Invocation invocation{recipe_.run, environment_, limits_};
        const Run with = run_once(invocation, input);
        invocation.limits.offer_files = false;
        const Run without = run_once(invocation, input);
        return with.succeeded() != without.succeeded() || with.output != without.output;
    }

    std::shared_ptr<Host> host_ = std::make_shared<Host>();
    judge::Source source_{};
    Recipe recipe_;
    ProcessLimits limits_;
    std::vector<std::string> environment_;
    std::vector<std::string> file_names_;
};

}  // namespace

std::unique_ptr<judge::Program> open_program(const std::filesystem::path& path,
                                             const judge::ProblemInfo& problem,
                                             const Options& options) {
    return std::make_unique<NativeProgram>(path, problem, options);
}

}  // namespace unstuck::native
