// The table at the top of a report on several programs.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/judgement.hpp"

namespace unstuck::report {

struct Cell {
    std::string text{};
    std::optional<std::size_t> judgement{};  // the one that it leads to
};

using Overview = std::vector<std::vector<Cell>>;  // the first row holds the headings

// For a study group, folders by problems; else one row a program.
Overview overview_of(std::span<const judge::Judgement> judgements, Language language);

// A study group's table for a terminal, a few problems at a time.
std::string overview_text(const Overview& overview);

}  // namespace unstuck::report
