#include "native/native_program.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "native/languages/command_line.hpp"
#include "native/launcher.hpp"
#include "native/many_copies.hpp"
#include "native/sources.hpp"
#include "source/habits.hpp"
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
        say("{0}: this language is not one of C, C++, Python, Java, JavaScript, Kotlin, Rust and "
            "Go; use --runtime or --command",
            "{0}: C, C++, Python, Java, JavaScript, Kotlin, Rust, Go가 아닙니다. --runtime이나 "
            "--command를 쓰세요",
            printable(source.string())));
}

judge::RunLimits limits_for(const judge::ProblemInfo& problem, const Runtime& runtime,
                            const Options& options) {
    return judge::limits_for(problem, runtime.allowances, options.time_limit_seconds,
                             options.memory_limit_mib);
}

class NativeProgram final : public judge::Program {
public:
    NativeProgram(Source source, const judge::ProblemInfo& problem, const Options& options)
        : problem_(problem), options_(options), source_(std::move(source)) {
        const std::filesystem::path path = source_.name;
        Recipe recipe;
        if (options.command) {
            source_.name = path.empty() ? *options.command : path.string();
            launcher_.limits = {limits_for(problem, Runtime{}, options)};
            recipe = command_recipe(*options.command, path);
            recipe.inherits_environment = !options.sandbox;
        } else {
            runtime_ = &choose_runtime(path, options);

            launcher_.limits = {limits_for(problem, *runtime_, options)};
            headers_ = headers_beside(path, source_);
            std::string code = source_.text;
            launcher_.fixed_files = redirect_fixed_files(code, source_.syntax);
            recipe = recipe_for(source_.text, Purpose::judge);
        }
        launcher_.workspace =
            std::make_shared<Workspace>(options.sandbox, recipe.readable, options.threads);
        launcher_.executable = launcher_.workspace->lay_out(std::move(recipe));
    }

    [[nodiscard]] const Source& source() const override { return source_; }
    [[nodiscard]] std::string trace_name() const override {
        return launcher_.executable.recipe.file_name;
    }
    [[nodiscard]] judge::RunLimits limits() const override { return launcher_.limits; }

    std::optional<std::string> build() override {
        Executable& executable = launcher_.executable;
        const auto complaints = build_forgiving_habits(source_, mended_habits_, [&] {
            if (!mended_habits_.empty())
                executable = launcher_.workspace->lay_out(recipe_for(source_.text, Purpose::judge));
            return Workspace::build(executable, first_slot());
        });
        if (!complaints) return std::nullopt;
        check_tools();
        return replaced(*complaints, trace_name(),
                        std::filesystem::path(source_.name).filename().string());
    }

    void run(std::span<const std::string_view> inputs, const judge::RunOptions& options,
             const judge::OnRun& on_run) override {
        if (inputs.size() > 1) launcher_.try_sharing(sample_input_);
        launcher_.run(inputs, options, on_run);
    }

    void check_tools() override {
        if (runtime_ == nullptr) return;
        const Workspace& workspace = *launcher_.workspace;
        Executable empty = workspace.lay_out(recipe_for(runtime_->empty_program, Purpose::judge));
        empty.recipe.builds.resize(std::min<std::size_t>(empty.recipe.builds.size(), 2));
        std::optional<std::string> trouble = Workspace::build(empty, first_slot());
        if (!trouble) {
            const Run run = Workspace::run_tool(empty, empty.recipe.run, first_slot());
            if (run.succeeded()) return;
            trouble = run.errors + run.output;
        }
        throw Failure(
            say("the tools for {0} fail even on an empty program, so nothing was judged: {1}",
                "{0} 도구가 빈 프로그램조차 처리하지 못해 채점하지 않았습니다: {1}", runtime_->name,
                printable(trimmed(*trouble), 300)));
    }

    std::unique_ptr<Program> variant(judge::Variant variant) override {
        if (runtime_ == nullptr) return nullptr;
        if (variant == judge::Variant::other_runtime) return under_pypy();
        const bool checked = variant == judge::Variant::checked;
        std::unique_ptr<NativeProgram> copy =
            built_copy(source_.text, checked ? Purpose::checked : Purpose::profiled);
        if (copy && checked)
            copy->launcher_.limits.memory_bytes = 2 * limits().memory_bytes + 512 * mebibyte;
        if (copy) copy->launcher_.batches = false;
        return copy;
    }

    std::vector<std::unique_ptr<Program>> edited(std::span<const std::string> texts) override {
        std::vector<std::unique_ptr<Program>> programs(texts.size());
        if (runtime_ == nullptr) return programs;
        launcher_.try_sharing(sample_input_);  // once, for all the copies
        NativeProgram& home = sandboxed_twin();
        if (texts.size() == 1) {
            programs[0] = home.built_copy(texts[0], Purpose::judge);
            return programs;
        }
        std::vector<Recipe> recipes;
        for (const std::string& text : texts) recipes.push_back(recipe_for(text, Purpose::quick));
        const Workspace& workspace = *home.launcher_.workspace;
        const std::size_t share = 1 + (texts.size() - 1) / workspace.pool().size();
        const auto build_share = [&](std::size_t nth, const RunnerPool::Slot& slot) {
            const std::size_t first = nth * share;
            auto copies = build_copies(
                std::span(recipes).subspan(first, std::min(share, texts.size() - first)),
                source_.syntax, home.launcher_.executable, workspace, slot);
            for (std::size_t index = 0; index < copies.size(); ++index) {
                if (copies[index])
                    programs[first + index] =
                        home.copy_with(texts[first + index], std::move(*copies[index]));
            }
            return Run{};
        };
        workspace.pool().run_in_order((texts.size() + share - 1) / share, build_share,
                                      [](auto, const Run&) { return true; });
        return programs;
    }

    std::vector<Run> run_each(std::span<Program* const> copies, std::string_view input,
                              const judge::RunOptions& options) override {
        std::vector<Run> runs;
        sandboxed_twin().launcher_.workspace->pool().run_in_order(
            copies.size(),
            [&](std::size_t index, const RunnerPool::Slot& slot) {
                return dynamic_cast<const NativeProgram&>(*copies[index])
                    .launcher_.run_on(slot, input, options);
            },
            [&](std::size_t, Run run) {
                runs.push_back(std::move(run));
                return true;
            });
        return runs;
    }

    std::vector<Remark> habits(std::string_view sample_input) override {
        std::vector<Remark> notes = launcher_.executable.recipe.notes;
        notes.insert(notes.end(), mended_habits_.begin(), mended_habits_.end());
        sample_input_ = sample_input;
        if (launcher_.try_fixed_files(sample_input))
            notes.insert(notes.begin(), fixed_file_note(launcher_.fixed_files));
        return notes;
    }

private:
    [[nodiscard]] RunnerPool::Slot first_slot() const {
        return launcher_.workspace->pool().first_slot();
    }

    [[nodiscard]] Recipe recipe_for(std::string code, Purpose purpose) const {
        if (!mended_habits_.empty()) code = mend_habits(code, source_.syntax).text;
        redirect_fixed_files(code, source_.syntax);
        Recipe recipe = runtime_->recipe({code, std::filesystem::path(source_.name).extension(),
                                          limits().memory_bytes / mebibyte, purpose, headers_});
        recipe.files.insert(headers_.begin(), headers_.end());
        return recipe;
    }

    [[nodiscard]] std::unique_ptr<NativeProgram> copy_with(const std::string& text,
                                                           Executable executable) const {
        auto copy = std::make_unique<NativeProgram>(*this);
        copy->source_.text = text;
        copy->launcher_.executable = std::move(executable);
        return copy;
    }

    [[nodiscard]] std::unique_ptr<NativeProgram> built_copy(const std::string& text,
                                                            Purpose purpose) const {
        Recipe recipe = recipe_for(text, purpose);
        if (recipe.run.empty()) return nullptr;
        Executable executable = launcher_.workspace->lay_out(std::move(recipe));
        return Workspace::build(executable, first_slot()) ? nullptr
                                                          : copy_with(text, std::move(executable));
    }

    // An edit may make a program do what the original never did.
    NativeProgram& sandboxed_twin() {
        if (options_.sandbox) return *this;
        if (twin_) return *twin_;
        auto twin = std::make_shared<NativeProgram>(*this);
        try {
            Launcher& launcher = twin->launcher_;
            auto workspace = std::make_shared<Workspace>(true, launcher.executable.recipe.readable,
                                                         options_.threads);
            launcher.executable = workspace->adopt(launcher.executable);
            launcher.workspace = workspace;
        } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): there is no sandbox to be had
        }
        return *(twin_ = twin);
    }

    [[nodiscard]] std::unique_ptr<Program> under_pypy() const {
        if (runtime_->name != "python") return nullptr;
        Options options = options_;
        options.runtime = &find_runtime("pypy");
        try {
            auto program = std::make_unique<NativeProgram>(source_, problem_, options);
            return program->build() ? nullptr : std::move(program);
        } catch (const Failure&) {
            return nullptr;  // not installed
        }
    }

    judge::ProblemInfo problem_;
    Options options_;
    const Runtime* runtime_ = nullptr;  // null for a command
    Source source_{};
    std::map<std::string, std::string> headers_{};
    std::string sample_input_{};
    std::vector<Remark> mended_habits_{};
    Launcher launcher_{};
    std::shared_ptr<NativeProgram> twin_;
};

}  // namespace

std::unique_ptr<judge::Program> open_program(const std::filesystem::path& path,
                                             const judge::ProblemInfo& problem,
                                             const Options& options) {
    return open_program(options.command ? Source{path} : read_source(path, options), problem,
                        options);
}

std::unique_ptr<judge::Program> open_program(const Source& source,
                                             const judge::ProblemInfo& problem,
                                             const Options& options) {
    return std::make_unique<NativeProgram>(source, problem, options);
}

Source read_source(const std::filesystem::path& path, const Options& options) {
    const InputFile file(path == "-" ? "./-" : path.string(), 4 * mebibyte);
    return source_from(path, choose_runtime(path, options).syntax, std::string(file.bytes()));
}

}  // namespace unstuck::native
