#include "native/toolchain.hpp"

#include <algorithm>

#include <utility>
#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "input/assets/packing.hpp"
#include "kit/digest.hpp"
#include "native/cache.hpp"
#include "native/languages/runtimes.hpp"
#include "native/launcher.hpp"

namespace unstuck::native {
namespace {

using problems::Built;
using problems::Call;
using problems::Order;
using Files = std::map<std::string, std::string>;

constexpr std::int64_t helper_memory_mib = 4096;

class NativeHelper final : public problems::Helper {
public:
    explicit NativeHelper(Launcher launcher) : launcher_(std::move(launcher)) {}

    void run(std::span<const Call> calls, std::int64_t cpu_ms,
             const judge::OnRun& on_run) override {
        const judge::RunOptions options{cpu_ms, problems::most_helper_output_bytes};
        const RunnerPool& pool = launcher_.workspace->pool();
        const auto run_alone = [&](std::size_t index, const RunnerPool::Slot& slot) {
            const Call& call = calls[index];
            return launcher_.run_on(slot, call.input, options, call.arguments, call.files);
        };
        std::vector<std::string_view> inputs;
        for (const Call& call : calls) {
            if (call.arguments.empty() && call.files.empty()) inputs.push_back(call.input);
        }
        if (inputs.size() < std::max<std::size_t>(calls.size(), 4))
            return pool.run_in_order(calls.size(), run_alone, on_run);
        launcher_.try_sharing(inputs[0]);
        launcher_.run(inputs, options, [&](std::size_t index, Run run) {
            const bool is_sure = run.succeeded() || !run.is_shared || calls[index].may_fail;
            return on_run(index, is_sure ? std::move(run) : run_alone(index, pool.first_slot()));
        });
    }

private:
    Launcher launcher_;
};

// As Workspace::build, but what a build leaves is kept, by the whole content of its recipe.
std::optional<std::string> build_cached(Executable& executable, const RunnerPool::Slot& slot) {
    namespace fs = std::filesystem;
    const Recipe& recipe = executable.recipe;
    if (recipe.builds.empty()) return std::nullopt;
    const fs::path& folder = executable.folder->path();
    std::string key = packed_bytes(recipe.files, recipe.environment);
    for (const Build& build : recipe.builds)
        key += packed_bytes(build.words, stamp_of(build.words[0]));
    if (const auto bytes = load_cached(key)) {
        write_files(folder, Unpacker{*bytes}.taken<Files>());
        return std::nullopt;
    }
    if (auto complaints = Workspace::build(executable, slot)) return complaints;
    Files products;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        const std::string name = entry.path().lexically_relative(folder);
        if (recipe.files.contains(name)) continue;
        if (auto bytes = file_left_in(folder, name)) products[name] = std::move(*bytes);
    }
    save_cached(key, packed_bytes(products));
    return std::nullopt;
}

// Each run gets a link to every file, and these are many.
void keep_only_program(Executable& executable) {
    if (!executable.recipe.files.contains("stand_in.o")) return;
    for (const auto& [name, bytes] : std::exchange(executable.recipe.files, {}))
        std::filesystem::remove(executable.folder->path() / name);
}

Built refusal_of(const problems::Code& code, std::string_view complaints) {
    std::string_view first = trimmed(complaints);
    for (const std::string_view line : lines_of(complaints)) {
        if (!holds_any(line, {"rror"})) continue;
        first = trimmed(line);
        break;
    }
    if (holds_any(first, {"boost/"}) && holds_any(first, {"No such file"})) {
        return {
            nullptr,
            say("{0} needs Boost; on Debian or Ubuntu it is in the package libboost-dev",
                "{0}: Boost가 필요합니다. Debian이나 Ubuntu에서는 libboost-dev 패키지를 설치하세요",
                code.name),
            true};
    }
    return {nullptr, say("{0} does not compile: {1}", "{0}: 컴파일되지 않습니다: {1}", code.name,
                         printable(first, 200))};
}

// Throws Failure when a tool is missing.
Recipe recipe_of(const Order& order) {
    const problems::Code& code = order.code;
    if (code.runtime == problems::scripted_runtime) return scripted_recipe(code.companions);
    const Runtime* runtime =
        code.runtime.empty() ? runtime_for(code.name) : &find_runtime(code.runtime);
    if (runtime == nullptr)
        throw Failure({"we do not run its language", "지원하지 않는 언어입니다"});
    Submission submission{code.text, extension_of(code.name), helper_memory_mib / 2,
                          order.is_busy ? Purpose::reference : Purpose::helper, code.companions};
    Recipe recipe = runtime->recipe(submission);
    recipe.files.merge(submission.companions);
    if (!order.uses_stand_in || runtime->syntax != Syntax::cpp) return recipe;
    Files stand_in = problems::stand_in_files();
    recipe.preamble.text = "#include \"testlib.h\"\n";
    recipe.preamble.version = digest_of(packed_bytes(stand_in));
    recipe.preamble.is_common = true;
    recipe.files.merge(stand_in);
    recipe.builds.resize(3);
    for (Build& build : recipe.builds) build.words.emplace_back("stand_in.o");
    return recipe;
}

class NativeToolchain final : public problems::Toolchain {
public:
    NativeToolchain(bool sandboxed, int threads) : sandboxed_(sandboxed), threads_(threads) {}

    [[nodiscard]] std::string name() const override { return sandboxed_ ? "sandbox" : "linux"; }
    [[nodiscard]] bool can_fork() const override { return true; }

    std::vector<Built> build(std::span<const Order> orders) override {
        std::vector<Built> results(orders.size());
        std::map<std::shared_ptr<const Workspace>, std::vector<std::pair<std::size_t, Recipe>>>
            jobs;
        for (std::size_t index = 0; index < orders.size(); ++index) {
            Recipe recipe;
            try {
                recipe = recipe_of(orders[index]);
            } catch (const Failure& failure) {
                results[index] = {
                    nullptr,
                    say("{0} cannot be run: {1}", "{0} 파일을 실행할 수 없습니다: {1}",
                        orders[index].code.name, failure.message()),
                    true};
                continue;
            }
            const auto workspace = workspace_for(recipe);
            if (recipe.files.contains("stand_in.cpp"))
                recipe.files["stand_in.o"] = stand_in_object(recipe, *workspace);
            jobs[workspace].emplace_back(index, std::move(recipe));
        }
        for (const auto& job : jobs) {
            const auto build_one = [&](std::size_t nth, const RunnerPool::Slot& slot) {
                const auto& [index, recipe] = job.second[nth];
                Launcher launcher{job.first,
                                  job.first->lay_out(recipe),
                                  {{60'000, helper_memory_mib * mebibyte, 1024 * mebibyte}}};
                const auto complaints = build_cached(launcher.executable, slot);
                keep_only_program(launcher.executable);
                results[index] = complaints
                                     ? refusal_of(orders[index].code, *complaints)
                                     : Built{std::make_unique<NativeHelper>(std::move(launcher))};
                return Run{};
            };
            job.first->pool().run_in_order(job.second.size(), build_one,
                                           [](auto, const Run&) { return true; });
        }
        return results;
    }

private:
    // A sandbox is told at its start which tools it must show.
    std::shared_ptr<const Workspace> workspace_for(const Recipe& recipe) {
        auto& workspace = workspaces_[recipe.readable];
        if (!workspace)
            workspace = std::make_shared<Workspace>(sandboxed_, recipe.readable, threads_);
        return workspace;
    }

    // The same for every problem, so it is compiled once and then comes from the cache.
    static std::string stand_in_object(const Recipe& user, const Workspace& workspace) {
        Recipe recipe;
        recipe.files = problems::stand_in_files();
        recipe.builds = {{{user.builds[0].words[0], "-std=c++20", "-O1", "-c", "stand_in.cpp"}}};
        Executable body = workspace.lay_out(std::move(recipe));
        if (const auto complaints = build_cached(body, workspace.pool().first_slot()))
            throw Failure(refusal_of({"testlib.h"}, *complaints).trouble);
        return read_file(body.folder->path() / "stand_in.o");
    }

    bool sandboxed_;
    int threads_;
    std::map<std::vector<std::filesystem::path>, std::shared_ptr<const Workspace>> workspaces_;
};

class CacheStore final : public problems::Store {
public:
    std::optional<std::string> load(const std::string& key) override {
        return load_cached(own_stamp() + key);
    }
    void save(const std::string& key, std::string_view bytes) override {
        save_cached(own_stamp() + key, bytes);
    }
};

}  // namespace

std::unique_ptr<problems::Toolchain> make_toolchain(bool sandboxed, int threads) {
    return std::make_unique<NativeToolchain>(sandboxed, threads);
}

problems::Store& cache_store() {
    static CacheStore store;
    return store;
}

}  // namespace unstuck::native
