// Cycle decomposition: sorts a board's loops into those that splits alone can mend (splits.hpp),
// and *knots*.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "puzzles/ladder/search/bounds.hpp"
#include "puzzles/ladder/search/course.hpp"
#include "puzzles/ladder/search/splits.hpp"

namespace unstuck::ladder::search {

class Knots {
public:
    explicit Knots(std::size_t memory_bytes);

    // Looks at the loops until it has found more than `most` knots. The members below tell the
    // result, until the next call.
    void find(const Course& course, int most, WorkCounter& counter);

    [[nodiscard]] const Loops& loops() const { return loops_; }
    // In rising order.
    [[nodiscard]] const std::vector<int>& knots() const { return knots_; }
    // True when a loop was left out, for want of memory or because `counter` stopped.
    [[nodiscard]] bool undecided() const { return undecided_; }
    [[nodiscard]] bool all_split() const { return knots_.empty() && !undecided_; }
    // The places that mend the loops that are no knots.
    [[nodiscard]] const std::vector<int>& splits() const { return splits_; }
    // No plan of the course has fewer joins: each knot needs one, and only knots that meet at a
    // place can share one.
    [[nodiscard]] int fewest_joins(const Course& course) const;
    // No plan has fewer rungs. A join undoes a split, and so costs two.
    [[nodiscard]] int bound(const Course& course) const {
        return loops_.cycle_bound() + 2 * fewest_joins(course);
    }
    [[nodiscard]] std::span<const Chord> chords_of(int loop) const;

private:
    void sort_chords(const Course& course);

    std::size_t memory_bytes_;
    Loops loops_;
    Splitter splitter_;
    std::vector<int> knots_;
    std::vector<int> splits_;
    bool undecided_ = false;
    std::vector<int> loop_starts_;
    std::vector<int> bucket_ends_;
    std::vector<Chord> half_sorted_;
    std::vector<Chord> chords_;
};

}  // namespace unstuck::ladder::search
