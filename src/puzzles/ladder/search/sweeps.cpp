#include "puzzles/ladder/search/sweeps.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/ladder/search/beam.hpp"

namespace unstuck::ladder::search {
namespace {

constexpr int steps_per_state_and_place = 5;
constexpr int narrowest_beam = 16;
constexpr int most_sweeps_at_widest = 8;

// The first row after the longest run of empty rows round the ring, and the run's own first row.
std::optional<std::pair<int, int>> open_stretch_of(const Board& board) {
    if (board.rungs().empty()) return std::nullopt;
    int longest = 0;
    int row_after = 0;
    int row_before = board.rungs().back().row - board.rows();
    for (const Rung& rung : board.rungs()) {
        const int empty_rows = rung.row - std::exchange(row_before, rung.row) - 1;
        if (empty_rows <= longest) continue;
        longest = empty_rows;
        row_after = rung.row;
    }
    if (!worth_counting_inversions(board.lines(), longest)) return std::nullopt;
    return std::pair(row_after, (row_after - longest + board.rows()) % board.rows());
}

}  // namespace

Sweeps::Sweeps(const Board& board, const Node& root, std::size_t memory_bytes)
    : board_(board),
      root_(root),
      open_stretch_(open_stretch_of(board)),
      diagonal_(board.rows() <= most_diagonal_rows && board.lines() > 2 * board.rows()),
      widest_(widest_beam(root.course(), memory_bytes)) {}

int Sweeps::weight(const Bounds& /*bounds*/) const { return open_stretch_ || diagonal_ ? 16 : 1; }

View Sweeps::next_view() const {
    const bool upside_down = sweeps_ / 2 % 2 == 1;
    if (open_stretch_ && !diagonal_) {
        return {upside_down ? open_stretch_->second : open_stretch_->first, upside_down, false};
    }
    constexpr std::int64_t scatter = 7919;  // a prime, so that the cuts go all round the ring
    return {static_cast<int>(sweeps_ * scatter % board_.rows()), upside_down, sweeps_ / 4 % 2 == 1};
}

bool Sweeps::advance(std::int64_t budget, Bounds& bounds, WorkCounter& counter) {
    if (widest_ == 0) return false;
    const Course course(board_, next_view());
    std::vector<int> prices;
    {
        const TokenWindows windows(root_.course());
        const TokenCosts costs(root_.course(), windows, root_.prices(), counter);
        if (counter.stopped()) return false;
        prices = prices_in_view(root_.course(), root_.prices(), costs, course);
    }
    const TokenWindows windows(course);
    const TokenCosts costs(course, windows, prices, counter);
    if (counter.stopped()) return false;
    if (costs.token_stranded()) {
        bounds.close();
        return false;
    }

    // A tight limit prunes best, but only a loose one finds plans above the lower bound.
    const int limit = sweeps_ % 2 == 0 ? bounds.ceiling() : bounds.lower();
    const std::int64_t affordable = budget / steps_per_state_and_place / (course.place_count() + 1);
    const int width =
        static_cast<int>(std::min<std::int64_t>(affordable + narrowest_beam, widest_));
    sweep_beam(course, costs, {limit, width, diagonal_}, bounds, counter);
    ++sweeps_;
    sweeps_at_widest_ += width == widest_ ? 1 : 0;
    return sweeps_at_widest_ < most_sweeps_at_widest;
}

}  // namespace unstuck::ladder::search
