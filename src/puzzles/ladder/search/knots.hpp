// Sorts a board's loops into those that splits alone can mend (splits.hpp), and *knots*.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "puzzles/ladder/search/course.hpp"
#include "puzzles/ladder/search/ledger.hpp"
#include "puzzles/ladder/search/splits.hpp"

namespace unstuck::ladder::search {

class Knots {
public:
    explicit Knots(std::size_t memory_bytes);

    // Looks at the loops until it has found more than `most` knots. The members below tell the
    // result, until the next call.
    void find(const Course& course, int most, Effort& effort);

    [[nodiscard]] const Loops& loops() const { return loops_; }
    [[nodiscard]] const std::vector<int>& knots() const { return knots_; }
    // True when a loop was left out, for want of memory or because `effort` stopped.
    [[nodiscard]] bool undecided() const { return undecided_; }
    [[nodiscard]] bool all_split() const { return knots_.empty() && !undecided_; }
    // The places that mend every loop, when all_split().
    [[nodiscard]] const std::vector<int>& splits() const { return splits_; }
    // No plan has fewer rungs: each knot needs a join, which costs two and can serve two knots.
    [[nodiscard]] int bound() const;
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
