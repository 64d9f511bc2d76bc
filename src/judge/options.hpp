#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "native/languages/runtimes.hpp"
#include "unstuck/text.hpp"

namespace unstuck::judge {

// Called by one thread at a time. `total` is 0 when it is not known.
using ProgressReport = std::function<void(const Text& stage, std::size_t done, std::size_t total)>;

struct Options {
    const Runtime* runtime = nullptr;  // for the files that it takes, and for unknown extensions
    std::optional<std::string> command{};
    std::optional<double> time_limit_seconds{};  // as it stands, with no allowance on top
    std::optional<std::int64_t> memory_limit_mib{};
    bool sandbox = false;
    int threads = 1;

    std::uint64_t seed = 1;
    double budget_seconds = 0;
    std::optional<std::string> only_case{};  // an input in strict layout
    bool diagnose = true;
    ProgressReport on_progress{};
};

}  // namespace unstuck::judge
