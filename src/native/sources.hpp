#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "native/options.hpp"
#include "unstuck/text.hpp"

namespace unstuck::native {

struct FoundSource {
    std::filesystem::path path;
    std::optional<Text> trouble{};  // why it cannot be judged
};

// The files as given, and for each folder the programs anywhere below it, by name. Hidden entries
// and files that are not source code are passed over; whatever else cannot be judged says why.
std::vector<FoundSource> find_sources(const std::vector<std::string>& paths,
                                      const Options& options);

}  // namespace unstuck::native
