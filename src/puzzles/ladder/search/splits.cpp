#include "puzzles/ladder/search/splits.hpp"

#include <algorithm>
#include <functional>
#include <limits>

namespace unstuck::ladder::search {
namespace {

constexpr int above_all_rows = -1;
constexpr int below_all_rows = std::numeric_limits<int>::max();

}  // namespace

bool Splitter::split(int length, std::span<const Chord> chords, WorkCounter& counter,
                     std::vector<int>& plan) {
    length_ = length;
    latest_start_.assign(static_cast<std::size_t>(length) * length, above_all_rows);
    earliest_end_.resize(latest_start_.size());
    sound_.clear();

    auto chord = chords.begin();
    for (int from = length - 1; from >= 0; --from) {
        latest_starts_from(from)[from] = below_all_rows;
        for (; chord != chords.end() && chord->from == from; ++chord) {
            if (turning_strand(*chord) < chord->to) admit(*chord);
            if (!counter.spend(10 + (length - from) / 2)) return false;
        }
        find_earliest_ends(from);
        if (!counter.spend(length + std::ssize(sound_))) return false;
    }
    if (latest_starts_from(0)[length - 1] == above_all_rows) return false;
    return collect(plan, counter);
}

// The strand on which the face inside `chord` reaches the bottom, or chord.to when there is none.
int Splitter::turning_strand(const Chord& chord) {
    const int* starts = latest_starts_from(chord.from);
    const int* ends = earliest_ends_at(chord.to);
    int turn = chord.from;
    while (turn < chord.to && (starts[turn] <= chord.row || ends[turn + 1] >= chord.row)) ++turn;
    return turn;
}

void Splitter::admit(const Chord& chord) {
    sound_.push_back(chord);
    int* starts = latest_starts_from(chord.from);
    const int* onward = latest_starts_from(chord.to);
    const int row = chord.row;
    const int length = length_;
#pragma omp simd
    for (int to = chord.to; to < length; ++to) {
        const int start = onward[to] > row ? row : above_all_rows;
        starts[to] = start > starts[to] ? start : starts[to];
    }
}

void Splitter::find_earliest_ends(int from) {
    ends_.assign(length_, below_all_rows);
    ends_[from] = above_all_rows;
    std::for_each(sound_.rbegin(), sound_.rend(), [&](const Chord& chord) {
        const int end = ends_[chord.from] < chord.row ? chord.row : below_all_rows;
        ends_[chord.to] = std::min(ends_[chord.to], end);
    });
    for (int to = from; to < length_; ++to) earliest_ends_at(to)[from] = ends_[to];
}

bool Splitter::collect(std::vector<int>& plan, WorkCounter& counter) {
    chosen_.clear();
    collect_descent(0, length_ - 1);
    while (!chosen_.empty() && counter.spend(20 + std::ssize(sound_) / 16)) {
        const Chord chord = chosen_.back();
        chosen_.pop_back();
        const int turn = turning_strand(chord);
        plan.push_back(chord.place);
        collect_descent(chord.from, turn);
        collect_return(turn + 1, chord.to);
    }
    return chosen_.empty();
}

// The jumps of the way across that starts latest.
void Splitter::collect_descent(int from, int to) {
    while (from != to) {
        const int row = latest_starts_from(from)[to];
        auto chord = std::ranges::lower_bound(sound_, from, std::greater{}, &Chord::from);
        while (chord->row != row || latest_starts_from(chord->to)[to] <= row) ++chord;
        chosen_.push_back(*chord);
        from = chord->to;
    }
}

// The jumps of the way across that ends earliest.
void Splitter::collect_return(int from, int to) {
    while (from != to) {
        const int row = earliest_ends_at(to)[from];
        auto chord = std::ranges::upper_bound(sound_, to, std::greater{}, &Chord::from);
        while (chord->to != to || chord->row != row || earliest_ends_at(chord->from)[from] >= row) {
            ++chord;
        }
        chosen_.push_back(*chord);
        to = chord->from;
    }
}

}  // namespace unstuck::ladder::search
