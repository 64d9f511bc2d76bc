// `solve` and `gen` for a problem that is not built in: they run its own programs.
#pragma once

#include "cli/command.hpp"
#include "cli/problem_lookup.hpp"

namespace unstuck::cli {

// Every member but declare() throws Failure.
class OtherProblem {
public:
    std::string word;

    void declare(Arguments& arguments);
    // Comes before the rest. Returns the puzzle, if a title or an address leads to one after all.
    const Puzzle* find();
    [[noreturn]] void refuse(std::string_view options) const;

    Exit solve(const std::string& path, std::optional<double> seconds);
    Exit list_generators();
    // With no `name`, the first generator.
    Exit generate(const std::string& name, std::uint64_t seed);

private:
    ProblemLookup lookup_;
    bool no_sandbox_ = false;
    problems::Bundle bundle_;
};

}  // namespace unstuck::cli
