#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "judge/program.hpp"
#include "native/workspace.hpp"
#include "source/fixed_files.hpp"

namespace unstuck::native {

// Runs a built program on inputs: each run in a folder of its own, with its fixed files, and short
// runs many to a process where the program cannot tell.
struct Launcher {
    std::shared_ptr<const Workspace> workspace;
    Executable executable;
    ProcessLimits limits;
    std::vector<FixedFile> fixed_files{};
    std::optional<bool> batches{};  // not known before try_sharing()
    std::optional<std::int64_t>
        start_bytes{};  // a small run's memory, which a batch cannot measure

    // As judge::Program::run.
    void run(std::span<const std::string_view> inputs, const judge::RunOptions& options,
             const judge::OnRun& on_run) const;

    // One run, as part of a job of the workspace's pool.
    [[nodiscard]] Run run_on(const RunnerPool::Slot& slot, std::string_view input,
                             const judge::RunOptions& options, const Words& arguments = {},
                             const std::map<std::string, std::string_view>& files = {}) const;

    // Tries the program on one input, to learn which of its fixed files it writes. Returns whether
    // it depends on any.
    bool try_fixed_files(std::string_view input);
    // Likewise, whether it behaves the same in a batch. Only the first call does anything.
    void try_sharing(std::string_view input);
};

}  // namespace unstuck::native
