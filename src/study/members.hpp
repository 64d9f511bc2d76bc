// Tells a study group's members apart, from the paths of their solutions.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "unstuck/text.hpp"

namespace unstuck::study {

struct Solution {
    std::filesystem::path path;  // for a folder, with a slash at the end
    std::string problem{};       // empty when it is not known
    std::string title{};
};

struct Membership {
    std::vector<std::string> member_of{};  // for each solution; empty where nothing tells
    std::vector<std::string> members{};    // sorted
    Text method{};                         // a sentence
};

// With `names`, those are the members, and nothing is guessed.
Membership members_of(std::span<const Solution> solutions, const std::vector<std::string>& names);

}  // namespace unstuck::study
