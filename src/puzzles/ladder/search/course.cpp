#include "puzzles/ladder/search/course.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>

namespace unstuck::ladder::search {

Course::Course(const Board& board, const View& view)
    : view_(view), row_starts_(board.rows() + 1), arrival_(board.lines()), home_(board.lines()) {
    const int gaps = lines() - 1;
    // Each row has a spare cell at either end, so that every gap has two neighbours.
    const std::ptrdiff_t stride = gaps + 2;
    std::vector<char> given(stride * rows());
    for (const Rung& rung : board.rungs()) {
        given[rung.row * stride + board_line(rung.line) + 1] = 1;
    }

    std::vector<int>& strand_on = home_;  // by line; at the bottom, that is each token's home
    std::iota(strand_on.begin(), strand_on.end(), 0);
    places_.reserve(static_cast<std::size_t>(gaps) * rows() - board.rungs().size());
    for (int row = 0; row < rows(); ++row) {
        const char* taken = &given[board_row(row) * stride + 1];
        for (int line = 0; line < gaps; ++line) {
            if (taken[line] != 0) {
                std::swap(strand_on[line], strand_on[line + 1]);
                first_open_row_ = row + 1;
            } else if (taken[line - 1] == 0 && taken[line + 1] == 0) {
                places_.push_back({row, line, strand_on[line], strand_on[line + 1]});
            }
        }
        row_starts_[row + 1] = place_count();
    }
    for (int line = 0; line < lines(); ++line) arrival_[strand_on[line]] = line;
}

bool Course::touches_next(int place) const {
    return place + 1 < row_starts_[places_[place].row + 1] &&
           places_[place + 1].line == places_[place].line + 1;
}

std::pair<int, int> Course::add_rung(int place) {
    const Place rung = places_[place];
    const int first = touches_previous(place) ? place - 1 : place;
    const int last = touches_next(place) ? place + 2 : place + 1;
    remove_places(first, last);

    // Below the rung, its two strands trade names.
    const int both = rung.left_strand ^ rung.right_strand;
    const auto rename = [&](int& strand) {
        strand ^= strand == rung.left_strand || strand == rung.right_strand ? both : 0;
    };
    for (Place& below : std::span(places_).subspan(first)) {
        rename(below.left_strand);
        rename(below.right_strand);
    }
    std::swap(home_[arrival_[rung.left_strand]], home_[arrival_[rung.right_strand]]);
    std::swap(arrival_[rung.left_strand], arrival_[rung.right_strand]);
    first_open_row_ = std::max(first_open_row_, rung.row + 1);
    return {first, last};
}

void Course::remove_places(int first, int last) {
    for (int& start : std::span(row_starts_).subspan(places_[first].row + 1)) start -= last - first;
    places_.erase(places_.begin() + first, places_.begin() + last);
}

Course Course::cut_out(std::span<const int> strands, std::span<const int> places) const {
    const auto renamed = [&](int strand) {
        const auto found = std::ranges::lower_bound(strands, strand);
        return found != strands.end() && *found == strand
                   ? static_cast<int>(found - strands.begin())
                   : -1;
    };
    Course piece;
    piece.first_open_row_ = rows();
    for (const int strand : strands) {
        piece.arrival_.push_back(renamed(arrival_[strand]));
        piece.home_.push_back(renamed(home_[strand]));
    }
    piece.row_starts_.resize(row_starts_.size());
    for (const int index : places) {
        const auto [row, line, left, right] = places_[index];
        const Place place{row, line, renamed(left), renamed(right)};
        if (place.left_strand >= 0 && place.right_strand >= 0) piece.places_.push_back(place);
    }
    piece.index_rows();
    return piece;
}

std::optional<int> Course::find(const Place& place) const {
    const auto row_end = places_.begin() + row_start(place.row + 1);
    const auto found = std::ranges::lower_bound(places_.begin() + row_start(place.row), row_end,
                                                place.line, {}, &Place::line);
    if (found == row_end || found->line != place.line) return std::nullopt;
    return static_cast<int>(found - places_.begin());
}

void Course::keep_places(std::span<const int> kept) {
    for (int count = 0; const int place : kept) places_[count++] = places_[place];
    places_.resize(kept.size());
    index_rows();
}

void Course::index_rows() {
    std::ranges::fill(row_starts_, 0);
    for (const Place& place : places_) ++row_starts_[place.row + 1];
    std::partial_sum(row_starts_.begin(), row_starts_.end(), row_starts_.begin());
}

std::size_t Course::bytes() const {
    return sizeof(Course) + sizeof(Place) * places_.size() + sizeof(int) * (2 * lines() + rows());
}

int Course::board_row(int row) const {
    const int below_cut = view_.cut + (view_.upside_down ? rows() - 1 - row : row);
    return below_cut < rows() ? below_cut : below_cut - rows();
}

int Course::board_line(int line) const { return view_.mirrored ? lines() - 2 - line : line; }

Rung Course::on_board(const Place& place) const {
    return {board_row(place.row), board_line(place.line)};
}

std::vector<Rung> Course::on_board(std::span<const int> places) const {
    std::vector<Rung> rungs(places.size());
    std::ranges::transform(places, rungs.begin(),
                           [&](int place) { return on_board(places_[place]); });
    return rungs;
}

void Loops::trace(std::span<const int> arrival) {
    loop_of.assign(arrival.size(), -1);
    position.resize(arrival.size());
    length.clear();
    first_strand.clear();
    for (int first = 0; first < std::ssize(arrival); ++first) {
        int passed = 0;
        for (int strand = first; loop_of[strand] < 0; strand = arrival[strand]) {
            loop_of[strand] = count();
            position[strand] = passed++;
        }
        if (passed == 0) continue;
        length.push_back(passed);
        first_strand.push_back(first);
    }
}

}  // namespace unstuck::ladder::search
