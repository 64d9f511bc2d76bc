#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "native/languages/runtimes.hpp"

namespace unstuck::native {

// How programs are built and run.
struct Options {
    const Runtime* runtime = nullptr;  // for the files that it takes, and for unknown extensions
    std::optional<std::string> command{};
    std::optional<double> time_limit_seconds{};  // as it stands, with no allowance on top
    std::optional<std::int64_t> memory_limit_mib{};
    bool sandbox = false;
    int threads = 1;
};

}  // namespace unstuck::native
