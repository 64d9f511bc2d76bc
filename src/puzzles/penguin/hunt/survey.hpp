// An input seen from the penguin: its branches in the order of their first links.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "puzzles/penguin/families.hpp"

namespace unstuck::penguin {

struct Branch {
    int blocks = 0;
    std::optional<int> support{};
};

struct Survey {
    // By block. The penguin has distance 0, and is its own parent in no branch.
    std::vector<int> distance;
    std::vector<int> parent;
    std::vector<int> branch_of;
    std::vector<int> children;

    std::vector<int> outwards;  // every block, each after its parent
    std::vector<Branch> branches;
    std::vector<int> nearest;  // the supports, nearest first
};

IceInput input_of(std::string_view text);
Survey survey_of(const IceInput& input);

}  // namespace unstuck::penguin
