// Release 0.1.0 wrote no manifest, so its files are known by the hashes in
// assets/first_release.txt: every fixed file, and the tests of its default seed.
#pragma once

#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "kit/puzzle.hpp"

namespace unstuck::exporting {

bool is_first_release_solution(std::string_view source);

// What that release wrote in `root`, as a package or as tests for oj, and nobody has edited.
// Tests of another seed have no hashes. They count when they have its names and layout, the right
// answer, and the age of its example.
std::set<std::string> first_release_files(const std::filesystem::path& root, bool is_package,
                                          std::span<const Puzzle> puzzles);

}  // namespace unstuck::exporting
