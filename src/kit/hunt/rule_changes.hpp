#pragma once

#include <cstdint>

namespace unstuck {

// A set of a puzzle's `Change`s: the ways in which a model departs from the right program. Most are
// mistakes. The rest are variations, which are harmless alone but alter what a mistake does.
template <class Change>
struct RuleChanges {
    std::uint64_t bits = 0;

    explicit RuleChanges(std::uint64_t given) : bits(given) {}
    RuleChanges(Change one)
        : bits(std::uint64_t{1} << static_cast<int>(one)) {}  // NOLINT(*-explicit-*): a set of one

    [[nodiscard]] bool has(Change change) const { return (bits & RuleChanges(change).bits) != 0; }
};

}  // namespace unstuck
