// Finds good prices, by the augmented Lagrangian method.
//
// Each egg holds a combination of patterns, with shares that add up to 1. Where the share of a hit
// that one egg offers differs from the share that the other takes, the price moves against the
// excess, at once as a penalty and again after each sweep. Meanwhile each egg moves share from its
// worst pattern to its best. At rest, the combinations are a best fractional game and the prices
// give the lowest bound. None of this has to be right for a bound to be true.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "puzzles/eggs/search/priced/choices.hpp"
#include "puzzles/eggs/search/priced/pattern.hpp"
#include "puzzles/eggs/search/priced/prices.hpp"

namespace unstuck::eggs::search {

class ConvexCombination {
public:
    struct Part {
        Pattern pattern{};
        float share = 0;
        int idle_rounds = 0;
    };

    // Starts from a real game, in which all offers and takings agree.
    ConvexCombination(std::span<const Egg> eggs, const Plan& plan);

    [[nodiscard]] const Prices& prices() const { return prices_; }
    [[nodiscard]] std::span<const Part> parts(int egg) const { return parts_[egg]; }
    [[nodiscard]] float broken_share(int egg) const;
    // For each egg, the target in its largest part.
    [[nodiscard]] std::vector<int> likeliest_targets() const;
    [[nodiscard]] std::size_t bytes() const;

    // Adds the egg's best pattern at the current prices, and forgets long unused ones.
    void offer(int egg, const Pattern& best);
    // Hands the share of each pattern that `choices` forbids to the last one offered.
    void restrict_to(const Choices& choices);
    // One step for each egg and one for the prices. Returns the number of patterns looked at.
    std::int64_t sweep();

private:
    void move_share(int egg, Part& from, Part& to, float share);
    void improve(int egg);

    Prices prices_;
    float penalty_;
    float full_penalty_;
    std::vector<std::vector<Part>> parts_;
};

}  // namespace unstuck::eggs::search
