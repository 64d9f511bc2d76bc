#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "judge/program.hpp"
#include "native/runner.hpp"

namespace unstuck::native {

// One Runner for each core.
class RunnerPool {
public:
    // A job's means to run programs.
    struct Slot {
        Runner& runner;
        std::function<bool()> unwanted;  // true once the job's result is of no use
    };
    using Job = std::function<judge::Run(std::size_t index, const Slot& slot)>;

    RunnerPool(const WorkDir& work_dir, int size);

    // For a single run, while no jobs are going.
    [[nodiscard]] Slot first_slot() const { return {*runners_.front(), {}}; }
    [[nodiscard]] std::size_t size() const { return runners_.size(); }

    // Does jobs 0 to count - 1 side by side. `on_run` gets their results on this thread and in
    // order, so the outcome is the same on any number of cores.
    void run_in_order(std::size_t count, const Job& job, const judge::OnRun& on_run) const;

private:
    std::vector<std::unique_ptr<Runner>> runners_;
};

}  // namespace unstuck::native
