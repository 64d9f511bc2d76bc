#include "puzzles/ladder/search/knots.hpp"

#include <algorithm>
#include <numeric>

namespace unstuck::ladder::search {
namespace {

// Keeps the tables of one loop small enough to be cleared within the time allowed for stopping.
constexpr std::size_t most_splitter_bytes = std::size_t{64} << 20;

// A stable counting sort. Leaves the end of each key's run in `ends`.
template <class Key>
void sort_by_key(const std::vector<Chord>& chords, std::vector<Chord>& sorted,
                 std::vector<int>& ends, int keys, Key key) {
    ends.assign(keys + 1, 0);
    for (const Chord& chord : chords) ++ends[key(chord) + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    sorted.resize(chords.size());
    for (const Chord& chord : chords) sorted[ends[key(chord)]++] = chord;
}

}  // namespace

Knots::Knots(std::size_t memory_bytes)
    : memory_bytes_(std::min(memory_bytes, most_splitter_bytes)) {}

void Knots::find(const Course& course, int most, WorkCounter& counter) {
    knots_.clear();
    splits_.clear();
    loops_.trace(course.arrival());
    sort_chords(course);
    undecided_ = !counter.spend(6 * (course.place_count() + course.lines()));

    for (int loop = 0; loop < loops_.count() && std::ssize(knots_) <= most; ++loop) {
        const int length = loops_.length[loop];
        const std::span chords = chords_of(loop);
        if (length == 1) continue;
        if (std::ssize(chords) < length - 1) {
            knots_.push_back(loop);
        } else if (Splitter::bytes_needed(length) > memory_bytes_) {
            undecided_ = true;
        } else if (!splitter_.split(length, chords, counter, splits_)) {
            undecided_ = undecided_ || counter.stopped();
            if (counter.stopped()) return;
            knots_.push_back(loop);
        }
    }
}

// Loops that a plan ties together take a join for each but one, and a knot on its own takes one.
// So a group has a join for each of its knots, or one less when it is two or more knots and nothing
// else; each of those then meets another.
int Knots::fewest_joins(const Course& course) const {
    const int count = static_cast<int>(knots_.size());
    if (count < 2) return count;
    enum class Kind : char { no_knot, lone_knot, meeting_knot };
    std::vector<Kind> kinds(loops_.count(), Kind::no_knot);
    for (const int knot : knots_) kinds[knot] = Kind::lone_knot;
    for (const Place& place : course.places()) {
        Kind& left = kinds[loops_.loop_of[place.left_strand]];
        Kind& right = kinds[loops_.loop_of[place.right_strand]];
        if (&left != &right && left != Kind::no_knot && right != Kind::no_knot) {
            left = right = Kind::meeting_knot;
        }
    }
    return count - static_cast<int>(std::ranges::count(kinds, Kind::meeting_knot)) / 2;
}

// Groups the chords by loop, each group in the order that the splitter wants.
void Knots::sort_chords(const Course& course) {
    loop_starts_.assign(loops_.count() + 1, 0);
    std::partial_sum(loops_.length.begin(), loops_.length.end(), loop_starts_.begin() + 1);

    // Until they are sorted, positions count on from one loop to the next.
    chords_.resize(course.place_count() + 1);
    std::size_t count = 0;
    for (int index = 0; const Place& place : course.places()) {
        const int loop = loops_.loop_of[place.left_strand];
        const int left = loop_starts_[loop] + loops_.position[place.left_strand];
        const int right = loop_starts_[loop] + loops_.position[place.right_strand];
        chords_[count] = {std::min(left, right), std::max(left, right), place.row, index++};
        count += loop == loops_.loop_of[place.right_strand] ? 1 : 0;
    }
    chords_.resize(count);

    const int lines = course.lines();
    sort_by_key(chords_, half_sorted_, bucket_ends_, lines,
                [](const Chord& one) { return one.to; });
    sort_by_key(half_sorted_, chords_, bucket_ends_, lines,
                [&](const Chord& one) { return lines - 1 - one.from; });
    auto chord = chords_.rbegin();
    for (int loop = 0; loop < loops_.count(); ++loop) {
        for (; chord != chords_.rend() && chord->from < loop_starts_[loop + 1]; ++chord) {
            chord->from -= loop_starts_[loop];
            chord->to -= loop_starts_[loop];
        }
    }
}

std::span<const Chord> Knots::chords_of(int loop) const {
    const auto chords_from = [&](int position) {
        const int lines = loop_starts_.back();
        return position == lines ? 0 : bucket_ends_[lines - 1 - position];
    };
    return {chords_.begin() + chords_from(loop_starts_[loop + 1]),
            chords_.begin() + chords_from(loop_starts_[loop])};
}

}  // namespace unstuck::ladder::search
