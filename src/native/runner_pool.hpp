#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "native/runner.hpp"

namespace unstuck::judge {

// A job's means to run programs.
struct Seat {
    Runner& runner;
    std::function<bool()> unwanted{};  // true once an earlier job has made this one pointless
};

// One Runner for each core.
class Crew {
public:
    Crew(const WorkDir& work_dir, int size);

    // For a single run, while no jobs are going.
    [[nodiscard]] Seat seat() const { return {*runners_.front()}; }

    // The lowest index below `count` for which `job` is true. Jobs run side by side, but the
    // result is that of running them in order, whatever the number of cores.
    std::optional<std::size_t> find_first(
        std::size_t count, const std::function<bool(std::size_t, const Seat&)>& job) const;

private:
    std::vector<std::unique_ptr<Runner>> runners_;
};

}  // namespace unstuck::judge
