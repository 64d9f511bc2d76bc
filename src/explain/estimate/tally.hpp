#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "kit/search_size.hpp"

namespace unstuck::explain {

// How many calls a search makes, the first included.
struct Tally {
    Magnitude calls;
    // Set when the number is known to the last digit.
    std::optional<std::int64_t> counted{};
    // The half-width of a 95% interval, as a share of `calls`; 0 unless probed.
    double margin = 0;
    bool is_upper_estimate = false;
};

// One for each stage and then each stronger one. Takes a few seconds at most, and gives the same
// result on every run.
std::vector<Tally> tally_stages(const SearchSize& size);

// Knuth's estimator: a random walk from the root to a leaf that meets c1, c2, ... choices stands
// for 1 + c1 + c1 c2 + ... calls, and is right on average. Walks until it has visited `most_calls`.
Tally probe_calls(CallTree& tree, std::int64_t most_calls);

}  // namespace unstuck::explain
