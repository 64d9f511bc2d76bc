// From the PROBLEM on a command line to a puzzle or a folder.
#pragma once

#include <optional>
#include <string>

#include "cli/arguments.hpp"
#include "problems/disk/collection.hpp"

namespace unstuck::cli {

// One of the two is set.
struct FoundProblem {
    const Puzzle* puzzle = nullptr;
    std::filesystem::path folder{};
    std::string name{};  // what finds it again: as typed, or its id
};

class ProblemLookup {
public:
    // --problems.
    // For the argument that names a problem.
    static Text help();
    void declare(Arguments& arguments);

    // A built-in puzzle, then a problem's folder, then an id in the collection.
    std::optional<FoundProblem> find(const std::string& word);
    // The same, but not a folder that only happens to hold tests among its programs.
    std::optional<FoundProblem> find_apart_from_programs(const std::string& word);
    // As find(), and then by its address or title. Throws Failure, with the matches when there are
    // several, and with the ways to get a problem when there is none.
    FoundProblem require(const std::string& word);
    // For a name that a path gave, where a folder of that name holds solutions and no problem.
    FoundProblem require_id(const std::string& id);

    problems::Collection& collection();
    [[nodiscard]] const std::string& given_folder() const { return folder_; }
    // How many problems the collection has, or how to get one.
    Text collection_summary();

private:
    std::string folder_;
    std::optional<problems::Collection> collection_;
};

}  // namespace unstuck::cli
