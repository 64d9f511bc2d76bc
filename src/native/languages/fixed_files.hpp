// Programs that open "input.txt" instead of reading standard input.
//
// Each file name in the source becomes a link to a descriptor that holds the test. The links are
// made once, serve parallel runs, and dangle in a run that is not offered those descriptors.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "judge/source.hpp"

namespace unstuck::native {

// Makes the links in `folder`, and returns the names as the source spells them. A name that leads
// out of the folder is replaced in `source`.
std::vector<std::string> link_fixed_files(std::string& source, judge::Syntax syntax,
                                          const std::filesystem::path& folder);

}  // namespace unstuck::native
