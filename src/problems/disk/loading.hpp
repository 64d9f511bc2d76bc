// From files to a Bundle. Every function throws Failure, with the file and the cause.
#pragma once

#include <filesystem>

#include "problems/bundle.hpp"

namespace unstuck::problems {

using Path = std::filesystem::path;

// A package, a folder of testcase.ac's, or one with .in files in it or in its test/.
bool is_problem_folder(const Path& folder);
// A zip, or the .prob file of the editor extension CPH.
bool is_problem_file(const Path& file);

// Either of those, or any folder with tests below it.
Bundle load_problem(const Path& path);

struct LooseFiles {
    std::vector<std::string> references{};
    std::string generator{};
    std::string tests{};
    std::string validator{};
    std::string checker{};

    [[nodiscard]] bool empty() const {
        return references.empty() && (generator + tests + validator + checker).empty();
    }
};

// Tests are added to the bundle's; each program replaces those of its kind.
void add_loose_files(Bundle& bundle, const LooseFiles& loose);
Bundle load_loose_files(const LooseFiles& loose);

// The rest serves the loaders.

// Sorted, so that every machine sees the same problem. Nothing for a folder that is not there.
std::vector<Path> entries_of(const Path& folder, bool recursive = false);
// As an online judge would hold it, whichever editor saved it.
std::string text_of(const Path& file);
// With the headers that it includes.
Code code_from(const Path& file);

Bundle load_testcase_ac_folder(const Path& folder);
Bundle load_kattis_package(const Path& folder);
Bundle load_cph_file(const Path& file);

}  // namespace unstuck::problems
