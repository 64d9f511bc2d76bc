#include "puzzles/ladder/search/token_windows.hpp"

#include <algorithm>

namespace unstuck::ladder::search {
namespace {

// Lets tokens cross one row, and notes for each place those that stood beside it before.
void spread_over_row(const Course& course, int row, std::vector<TokenRange>& on_strand,
                     std::vector<TokenRange>& at_place) {
    const int first = course.row_start(row);
    const int last = course.row_start(row + 1);
    for (int index = first; index < last; ++index) {
        const Place& place = course.places()[index];
        at_place[index] = on_strand[place.left_strand];
        at_place[index].include(on_strand[place.right_strand]);
    }
    for (int index = first; index < last; ++index) {
        on_strand[course.places()[index].left_strand].include(at_place[index]);
        on_strand[course.places()[index].right_strand].include(at_place[index]);
    }
}

Window append_window(const TokenRange& tokens, std::int64_t& slots) {
    const int first = tokens.low / window_step * window_step;
    const int last = (tokens.high / window_step + 1) * window_step;
    const Window window{first, tokens.low <= tokens.high ? last - first : 0, slots};
    slots += window.count;
    return window;
}

}  // namespace

TokenWindows::TokenWindows(const Course& course, std::span<const TokenRange> crossers) {
    std::vector<TokenRange> from_top(course.lines());
    std::vector<TokenRange> from_bottom(course.lines());
    for (int strand = 0; strand < course.lines(); ++strand) {
        from_top[strand] = {strand, strand};
        from_bottom[strand] = {course.arrival()[strand], course.arrival()[strand]};
    }
    std::vector<TokenRange> on_strand = from_top;
    std::vector<TokenRange> arriving(course.place_count());
    std::vector<TokenRange> leaving(course.place_count());
    for (int row = 0; row < course.rows(); ++row) {
        spread_over_row(course, row, from_top, arriving);
        spread_over_row(course, course.rows() - 1 - row, from_bottom, leaving);
    }

    of_place.reserve(course.place_count());
    for (int index = 0; const Place& place : course.places()) {
        // A token that stays on its strand here may still cross a touching place in this row.
        TokenRange tokens = leaving[index];
        if (course.touches_next(index)) tokens.include(leaving[index + 1]);
        tokens.restrict_to(arriving[index]);
        if (!crossers.empty()) tokens.restrict_to(crossers[index]);
        ++index;
        of_place.push_back(append_window(tokens, place_slots));
        if (of_place.back().count == 0) continue;
        on_strand[place.left_strand].include(tokens);
        on_strand[place.right_strand].include(tokens);
    }

    of_strand.reserve(course.lines());
    for (int strand = 0; strand < course.lines(); ++strand) {
        const int token = course.arrival()[strand];
        token_stranded |= token < from_top[strand].low || token > from_top[strand].high;
        on_strand[strand].include({token, token});
        of_strand.push_back(append_window(on_strand[strand], strand_slots));
    }
}

}  // namespace unstuck::ladder::search
