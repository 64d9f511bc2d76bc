// Interval dynamic programming: decides whether a loop can be mended by splits alone.
//
// A plan that meets the cycle bound splits a loop with every rung. Draw a loop of n strands as a
// circle, and each place between two of its strands as a chord: such a plan is n - 1 chords that
// neither cross nor touch. They cut the disc into n faces, each the path of one token, so each
// face passes the top of the board exactly once.
//
// Call a chord *sound* when its inside can be cut up in that way. The face just inside a chord
// starts at the chord's row, jumps along sound chords in ever lower rows, passes to the top and on
// to the next strand, and jumps on until it is back at the chord. So for each stretch of strands it
// is enough to know the latest row in which a way across can start, and the earliest in which one
// can end. Rows must rise strictly along a face, which is just the rule that rungs may not touch.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "puzzles/ladder/search/bounds.hpp"

namespace unstuck::ladder::search {

// A place between the strands at positions `from` < `to` of one loop.
struct Chord {
    int from = 0;
    int to = 0;
    int row = 0;
    int place = 0;
};

class Splitter {
public:
    static std::size_t bytes_needed(int length) { return 2 * sizeof(int) * length * length; }

    // Chords come by falling `from`, then rising `to`. O(length x chords). Appends the places of
    // the length - 1 splits to `plan` when there are such. False also when `counter` has stopped.
    bool split(int length, std::span<const Chord> chords, WorkCounter& counter,
               std::vector<int>& plan);

private:
    int* latest_starts_from(int from) { return &latest_start_[std::ptrdiff_t{from} * length_]; }
    int* earliest_ends_at(int to) { return &earliest_end_[std::ptrdiff_t{to} * length_]; }

    int turning_strand(const Chord& chord);
    void admit(const Chord& chord);
    void find_earliest_ends(int from);
    bool collect(std::vector<int>& plan, WorkCounter& counter);
    void collect_descent(int from, int to);
    void collect_return(int from, int to);

    int length_ = 0;
    std::vector<int> latest_start_;
    std::vector<int> earliest_end_;
    std::vector<int> ends_;
    std::vector<Chord> sound_;
    std::vector<Chord> chosen_;
};

}  // namespace unstuck::ladder::search
