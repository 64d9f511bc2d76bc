#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <map>
#include "native/options.hpp"
#include "unstuck/text.hpp"

namespace unstuck::native {

struct FoundSource {
    std::filesystem::path path;
    std::optional<Text> trouble{};  // why it cannot be judged
    bool is_closed_folder = false;
};

// A program that we cannot run. Opening it gives the message that says so.
bool is_other_language(const std::filesystem::path& path, const Options& options);

// The files as given, and for each folder the programs anywhere below it, by name. Hidden entries
// and files that are not source code are passed over; whatever else cannot be judged says why.
std::vector<FoundSource> find_sources(const std::vector<std::string>& paths,
                                      const Options& options);

// The headers that a C or C++ source includes from its own folder or below, by their paths from
// there. A link is not followed, since it could lead anywhere.
std::map<std::string, std::string> headers_beside(const std::filesystem::path& path,
                                                  const Source& source);

}  // namespace unstuck::native
