#include "native/workspace.hpp"

#include "base/format.hpp"
#include "native/cache.hpp"
#include "native/precompiled.hpp"
#include "native/tools.hpp"

namespace unstuck::native {

namespace fs = std::filesystem;

namespace {

std::vector<fs::path> with_precompiled_headers(std::vector<fs::path> readable, bool sandboxed) {
    // They may be made after the sandbox has started.
    std::error_code ignored;
    if (sandboxed) fs::create_directories(readable.emplace_back(cached_files_folder()), ignored);
    return readable;
}

}  // namespace

Workspace::Workspace(bool sandboxed, std::vector<fs::path> readable, int threads)
    : pool_({scratch_.path(), sandboxed, with_precompiled_headers(std::move(readable), sandboxed)},
            threads) {}

Executable Workspace::lay_out(Recipe recipe) const {
    auto folder = std::make_shared<const TemporaryFolder>(scratch_.path());
    write_files(folder->path(), recipe.files);
    return {std::move(recipe), std::move(folder)};
}

Run Workspace::run_tool(const Executable& executable, const Words& words,
                        const RunnerPool::Slot& slot) {
    const ProcessLimits limits{{120'000, 4096 * mebibyte}, 1024 * mebibyte};
    return run(executable, words, executable.folder->path(), limits, "", slot);
}

std::optional<std::string> Workspace::build(Executable& executable, const RunnerPool::Slot& slot) {
    std::optional<std::string> complaints;
    for (const Build& build : executable.recipe.builds) {
        if (build.is_for_unknown_names &&
            !holds_any(*complaints,
                       {"not declared", "not a member of", "does not name a", "incomplete type"}))
            continue;
        const Words preamble = complaints ? Words{} : precompiled_preamble(executable, slot);
        const Run run = run_tool(executable, build.words + preamble, slot);
        if (run.succeeded()) {
            if (build.note) executable.recipe.notes.push_back(*build.note);
            return std::nullopt;
        }
        if (run.ending != Ending::exited) return "the compiler ran out of time or memory";
        if (!complaints) complaints = run.errors + run.output;
    }
    return complaints;
}

std::unique_ptr<TemporaryFolder> Workspace::run_folder(const Executable& executable) const {
    auto folder = std::make_unique<TemporaryFolder>(scratch_.path());
    using enum fs::copy_options;
    fs::copy(executable.folder->path(), folder->path(),
             recursive | create_hard_links | skip_symlinks);
    return folder;
}

Run Workspace::run(const Executable& executable, const Words& words, const fs::path& folder,
                   const ProcessLimits& limits, std::string_view input,
                   const RunnerPool::Slot& slot) {
    const Recipe& recipe = executable.recipe;
    const Words environment =
        recipe.inherits_environment ? inherited_environment() : clean_environment(folder);
    Run run = slot.runner.run({words, environment + recipe.environment, limits, folder}, input,
                              slot.unwanted);
    run.errors = replaced(std::move(run.errors), folder.string() + "/", "");
    return run;
}

void write_files(const fs::path& folder, const std::map<std::string, std::string>& files) {
    for (const auto& [name, bytes] : files) {
        fs::create_directories((folder / name).parent_path());
        write_file(folder / name, bytes);
        fs::permissions(folder / name, fs::perms::owner_all);
    }
}

std::optional<std::string> file_left_in(const fs::path& folder, const std::string& name) {
    std::error_code ignored;
    const fs::path path = (fs::canonical(folder, ignored) / name).lexically_normal();
    if (fs::canonical(path, ignored) != path || !fs::is_regular_file(path, ignored))
        return std::nullopt;
    return read_file(path);
}

}  // namespace unstuck::native
