#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "native/languages/recipe.hpp"
#include "native/runner_pool.hpp"
#include "system/files.hpp"

namespace unstuck::native {

// A recipe, with the folder in which it is built.
struct Executable {
    Recipe recipe;
    std::shared_ptr<const TemporaryFolder> folder;
};

// A scratch folder, and the processes that build and run programs in it.
class Workspace {
public:
    // `readable` is what a sandbox must show. Throws Failure.
    Workspace(bool sandboxed, std::vector<std::filesystem::path> readable, int threads);

    [[nodiscard]] const RunnerPool& pool() const { return pool_; }

    // Writes the recipe's files to a new folder.
    [[nodiscard]] Executable lay_out(Recipe recipe) const;

    // A copy here of an executable from another workspace.
    [[nodiscard]] Executable adopt(const Executable& executable) const {
        return {executable.recipe, run_folder(executable)};
    }

    // Runs a compiler, or the like, in the executable's own folder.
    static Run run_tool(const Executable& executable, const Words& words,
                        const RunnerPool::Slot& slot);

    // Tries the recipe's builds in turn, and adds the note of the one that works to the recipe's.
    // Returns the first one's complaints when none does.
    static std::optional<std::string> build(Executable& executable, const RunnerPool::Slot& slot);

    // A folder for one run, which holds the executable's files and whatever the run leaves.
    [[nodiscard]] std::unique_ptr<TemporaryFolder> run_folder(const Executable& executable) const;
    static Run run(const Executable& executable, const Words& words,
                   const std::filesystem::path& folder, const ProcessLimits& limits,
                   std::string_view input, const RunnerPool::Slot& slot);

private:
    TemporaryFolder scratch_;
    RunnerPool pool_;  // last, so that its processes end before the folder goes
};

// Each may be run.
void write_files(const std::filesystem::path& folder,
                 const std::map<std::string, std::string>& files);

// A file that a run has left in its folder; nothing for a link, which could lead anywhere.
std::optional<std::string> file_left_in(const std::filesystem::path& folder,
                                        const std::string& name);

}  // namespace unstuck::native
