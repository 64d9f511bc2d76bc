// Lagrangian relaxation, "the priced bound": every token takes its own cheapest way home.
//
// Crossing a place costs 1/2 + p rightwards and 1/2 - p leftwards, for the place's price p. A rung
// is crossed once each way, so whatever the prices, the ways of all tokens in a plan cost exactly
// as much as the plan has rungs. The sum of the cheapest ways is therefore a lower bound. What a
// token pays beyond its cheapest way is its *regret*, and a plan's size is the bound plus all
// regrets. Everything here is in whole numbers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "puzzles/ladder/search/bounds.hpp"
#include "puzzles/ladder/search/course.hpp"
#include "puzzles/ladder/search/token_windows.hpp"

namespace unstuck::ladder::search {

// What one rung costs.
inline constexpr int rung_cost = 4096;

// The fewest rungs that can cost this much.
inline std::int64_t rungs_for(std::int64_t cost) { return (cost + rung_cost - 1) / rung_cost; }

// What a token adds to its regret at a place.
struct Regret {
    // For a move after which the token cannot get home.
    static constexpr int hopeless = 1 << 29;

    int stay;
    int cross;
};

// What a rung at some place entails, among the plans whose regrets sum to at most a given slack.
struct Crossers {
    bool possible = false;
    // Holds every token that crosses it.
    TokenRange tokens;
};

class TokenCosts {
public:
    static std::size_t bytes_needed(const TokenWindows& windows);

    // One price for each place. The result must not be used when `counter` has stopped.
    TokenCosts(const Course& course, const TokenWindows& windows, std::span<const int> prices,
               WorkCounter& counter);

    // True proves that there is no plan; the rest then means nothing.
    [[nodiscard]] bool token_stranded() const { return token_stranded_; }
    // No plan costs less.
    [[nodiscard]] std::int64_t bound() const { return bound_; }
    // The cost of each token's cheapest way home.
    [[nodiscard]] const std::vector<std::int64_t>& cheapest() const { return cheapest_; }

    // In each row, a token meets the place to its left first.
    [[nodiscard]] Regret on_left(int place, int token) const { return look_up(place, token, 0); }
    [[nodiscard]] Regret on_right(int place, int token) const { return look_up(place, token, 1); }

    // For each place of the course that the costs were made for. Empty when `counter` has stopped.
    [[nodiscard]] std::vector<Crossers> crossers(const Course& course, std::int64_t slack,
                                                 WorkCounter& counter) const;

private:
    [[nodiscard]] Regret look_up(int place, int token, int side) const {
        const Window& window = windows_.of_place[place];
        if (!window.holds(token)) return {Regret::hopeless, Regret::hopeless};
        return regrets_[2 * window.slot(token) + side];
    }

    const TokenWindows& windows_;
    std::unique_ptr<Regret[]> regrets_;
    std::vector<std::int64_t> cheapest_;
    std::int64_t bound_ = 0;
    bool token_stranded_ = false;
};

}  // namespace unstuck::ladder::search
