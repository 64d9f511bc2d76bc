// Ladder fixing: add the fewest rungs so that every token ends on its own line.
// Rows and lines are counted from 0 here and from 1 in text.
#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "unstuck/input.hpp"
#include "unstuck/search.hpp"

namespace unstuck::ladder {

inline constexpr int official_lines = 10;
inline constexpr int official_rows = 30;
inline constexpr int accepted_lines = 10'000'000;
inline constexpr int accepted_rows = 10'000'000;
inline constexpr int accepted_rungs = 100'000'000;
/// The limit on lines x rows when more than `official_cap` rungs may be added.
inline constexpr std::int64_t accepted_uncapped_area = 1'000'000;

inline constexpr int official_cap = 3;
inline constexpr int no_cap = std::numeric_limits<int>::max();

/// Joins `line` and `line + 1`. Rungs compare in reading order.
struct Rung {
    int row = 0;
    int line = 0;

    friend auto operator<=>(const Rung&, const Rung&) = default;
};

/// A checked ladder.
class Board {
public:
    /// Takes rungs in any order. Throws InputError when a size is past the accepted limits, or a
    /// rung is off the board, repeated or touching another. O(M) time, no extra memory.
    Board(int lines, int rows, std::vector<Rung> rungs);

    [[nodiscard]] int lines() const { return lines_; }
    [[nodiscard]] int rows() const { return rows_; }
    /// In reading order.
    [[nodiscard]] const std::vector<Rung>& rungs() const { return rungs_; }

private:
    int lines_;
    int rows_;
    std::vector<Rung> rungs_;
};

/// Reads `N M H`, then M times `row line`, or throws InputError. Linear in the text.
Board parse(std::string_view text, const ParseOptions& options = {});

/// The fewest rungs to add, or `no_plan` when that is more than `max_added` or impossible.
/// With `max_added` from 0 to 3 this takes O(N + M + H). Above 3 it is exponential at worst, and
/// throws InputError when N x H is over 1,000,000. The moves are in reading order.
Solution<Rung> solve(const Board& board, const SearchOptions& options = {},
                     int max_added = official_cap);

/// Adds any rungs, on or off the board, and follows the tokens. The score is the number added,
/// whatever the cap. O(N + M + K log(M + K)) for K added rungs.
Replay replay(const Board& board, std::span<const Rung> added);

}  // namespace unstuck::ladder
