// The table at the top of a report on several programs.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/judgement.hpp"

namespace unstuck::report {

// What a report on several programs knows besides their judgements.
struct Roster {
    std::vector<std::string> members{};  // of a study group
    Text method{};                       // how they were told apart
    std::int64_t unjudged = 0;           // programs, after Ctrl-C

    [[nodiscard]] bool is_empty() const { return method.empty() && unjudged == 0; }
};

// Empty when every program was judged.
Text partial_note(const Roster& roster);

struct Cell {
    std::string text{};
    std::optional<std::size_t> judgement{};  // the one that it leads to
};

using Overview = std::vector<std::vector<Cell>>;  // the first row holds the headings

// For a study group, members by problems; else one row a program.
Overview overview_of(std::span<const judge::Judgement> judgements, const Roster& roster,
                     Language language);

// A study group's table for a terminal, a few problems at a time.
std::string overview_text(const Overview& overview);

}  // namespace unstuck::report
