// Bounds propagation: which tokens can matter where.
//
// The tables hold a number for each token at each place, but few tokens can both get to a place
// and get home from it. Spreading ranges of tokens down from the top and up from the bottom gives
// each place a window that holds all of those. No plan moves any other token there, so leaving
// the others out loses nothing, and the tables of a wide board grow only with its area.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "puzzles/ladder/search/course.hpp"

namespace unstuck::ladder::search {

// Windows start and end on multiples of this, to suit vector code.
inline constexpr int window_step = 8;

struct TokenRange {
    int low = 0;
    int high = 0;

    void include(const TokenRange& other) {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
    }
    void restrict_to(const TokenRange& other) {
        low = std::max(low, other.low);
        high = std::min(high, other.high);
    }
};

// Tokens `first` to `first + count - 1`, kept in a table from `offset` on.
struct Window {
    int first = 0;
    int count = 0;
    std::int64_t offset = 0;

    [[nodiscard]] bool holds(int token) const {
        return static_cast<unsigned>(token - first) < static_cast<unsigned>(count);
    }
    [[nodiscard]] std::int64_t slot(int token) const { return offset + (token - first); }
};

struct TokenWindows {
    // O(N + places). With a range of `crossers` for each place, a window holds only those: other
    // tokens may pass the place but not cross it. Beams and clauses need the full windows.
    explicit TokenWindows(const Course& course, std::span<const TokenRange> crossers = {});

    std::vector<Window> of_place;
    // Each spans those of the strand's places, and the tokens that start and end on the strand.
    std::vector<Window> of_strand;
    std::int64_t place_slots = 0;
    std::int64_t strand_slots = 0;
    // True proves that there is no plan: some token cannot get home even on its own.
    bool token_stranded = false;
};

}  // namespace unstuck::ladder::search
