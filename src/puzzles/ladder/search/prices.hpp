// Smoothed dual coordinate ascent: finds prices that make the bound of token_costs.hpp high.
//
// The best prices are the duals of a linear program in which tokens flow home in fractions, and as
// much flows rightwards as leftwards through each place. With a soft minimum in place of each
// minimum, a token spreads over its ways home, and one place's price can be set to balance its two
// flows. Passes down and up the board do that for every place while the softness cools.
//
// Any prices are sound, so floating point here only proposes; it decides nothing.
#pragma once

#include <vector>

#include "puzzles/ladder/search/bounds.hpp"
#include "puzzles/ladder/search/course.hpp"
#include "puzzles/ladder/search/token_costs.hpp"
#include "puzzles/ladder/search/token_windows.hpp"

namespace unstuck::ladder::search {

// The price of a place that tokens can cross only one way would grow without end.
inline constexpr int highest_price = 200 * rung_cost;

// Charges a jump by how far it leads round its loop. The bound is then the cycle bound at least.
std::vector<int> loop_prices(const Course& course);

struct Cooling {
    // Each is a pass down and a pass up.
    int round_trips = 0;
    // The softness at the start and at the end, in rungs.
    float hottest = 0.1F;
    float coldest = 0.01F;
};

// An estimate of the linear program's solution.
struct Relaxation {
    // The fraction of a rung at each place.
    std::vector<float> flows;
    // The sum of the tokens' soft cheapest ways.
    double rungs = 0;
};

// Moves `prices` towards the best ones, in less memory than TokenCosts needs.
Relaxation balance_prices(const Course& course, const TokenWindows& windows, const Cooling& cooling,
                          std::vector<int>& prices, WorkCounter& counter);

// Prices for the places of another view that give at least the bound of `costs`, which were made
// from the plain view and its `prices`.
std::vector<int> prices_in_view(const Course& plain, const std::vector<int>& prices,
                                const TokenCosts& costs, const Course& viewed);

}  // namespace unstuck::ladder::search
