// Exports as values. The same version and seed give the same bytes.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "kit/puzzle.hpp"

namespace unstuck::exporting {

struct Folder {
    std::map<std::string, std::string> files;  // by relative path
    std::string manifest;                      // its name, which each format restricts
};

// In the `legacy` version of the ICPC problem package format.
Folder kattis_package(const Puzzle& puzzle, std::uint64_t seed);
bool is_kattis_name(std::string_view folder_name);

// For online-judge-tools.
Folder oj_folder(const Puzzle& puzzle, std::uint64_t seed);

}  // namespace unstuck::exporting
