// Where a problem has no reference, the members' solutions of it are each other's references.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace unstuck::study {

struct Ballot {
    std::string member;
    std::map<std::string, std::string> outputs;  // by input; digests will do for both
};

// Others are known by their index among the ballots.
struct Standing {
    std::int64_t agreed = 0;               // inputs on which another gives the same output
    std::vector<std::size_t> opponents{};  // two that agree on an input where this one is alone
    std::optional<std::size_t> rival{};    // one that differs, where nobody is alone against two
};

// A member's own solutions count as one voice, since they are often translations of each other.
std::vector<Standing> standings_of(std::span<const Ballot> ballots);

}  // namespace unstuck::study
