#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "native/options.hpp"

namespace unstuck::native {

// The files as given, and for each folder the programs anywhere below it, by name. Hidden files
// and folders are passed over. Throws Failure for a folder with no program.
std::vector<std::filesystem::path> find_sources(const std::vector<std::string>& paths,
                                                const Options& options);

}  // namespace unstuck::native
