// Decomposition heuristic: undoes knots (knots.hpp) one at a time, each on a small board of its
// own.
//
// Rungs within a group of loops neither move nor touch anything in other loops. So each knot is cut
// out with the loops next to it, and the join search (joins.hpp) mends that piece. When that works
// for every knot, splits finish the board. The work grows with the knots and not with the board,
// which is what a huge board with scattered trouble needs. This proves nothing, but the plan often
// meets the knots' bound.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "puzzles/ladder/search/course.hpp"
#include "puzzles/ladder/search/engine.hpp"
#include "puzzles/ladder/search/knots.hpp"

namespace unstuck::ladder::search {

class Repairs final : public Engine {
public:
    // `course` is in the plain view, and `knots` has decided all its loops. Both must outlive the
    // engine.
    Repairs(const Course& course, const Knots& knots, std::size_t memory_bytes);

    bool advance(std::int64_t budget, Bounds& bounds, WorkCounter& counter) override;
    [[nodiscard]] int weight(const Bounds& /*bounds*/) const override { return 16; }

private:
    void index_places();
    [[nodiscard]] int loop_of(int strand) const { return knots_.loops().loop_of[strand]; }
    [[nodiscard]] std::span<const int> places_beside(int loop) const;
    [[nodiscard]] std::vector<int> piece_around(int knot) const;
    [[nodiscard]] Course cut_out(const std::vector<int>& loops) const;
    void keep(std::span<const Rung> rungs);

    const Course& course_;
    const Knots& knots_;
    std::size_t memory_bytes_;
    // The places beside each loop, as one list and where each loop's part starts.
    std::vector<int> places_;
    std::vector<int> place_starts_;
    std::vector<bool> mended_;  // by loop
    std::vector<Rung> plan_;
    std::size_t next_knot_ = 0;
    int joins_ = 1;
};

}  // namespace unstuck::ladder::search
