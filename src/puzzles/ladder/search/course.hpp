// The board as every search sees it: strands, and the free places where two strands meet.
//
// Strand s is the path that token s takes on the given board. An added rung makes two tokens
// trade strands, so the given rungs drop out of the problem.
//
// Glue the bottom of the board to its top. A plan is right when every path closes after one turn,
// which does not depend on where the ring is cut open or which way round it is read. Each `View`
// is therefore the same puzzle, though a search may find one far easier than another.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "unstuck/ladder.hpp"

namespace unstuck::ladder::search {

struct View {
    // The ring is cut just above this row of the board.
    int cut = 0;
    bool upside_down = false;
    bool mirrored = false;
};

struct Place {
    int row = 0;
    int line = 0;
    int left_strand = 0;
    int right_strand = 0;

    friend bool operator==(const Place&, const Place&) = default;
};

class Course {
public:
    // O(N x H).
    explicit Course(const Board& board, const View& view = {});

    [[nodiscard]] int lines() const { return static_cast<int>(arrival_.size()); }
    [[nodiscard]] int rows() const { return static_cast<int>(row_starts_.size()) - 1; }
    [[nodiscard]] const View& view() const { return view_; }

    // In the view's reading order.
    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    [[nodiscard]] int place_count() const { return static_cast<int>(places_.size()); }
    // The index of a row's first place; `row` may be rows().
    [[nodiscard]] int row_start(int row) const { return row_starts_[row]; }
    [[nodiscard]] bool touches_next(int place) const;
    [[nodiscard]] bool touches_previous(int place) const {
        return place > 0 && touches_next(place - 1);
    }

    // The line on which each strand ends.
    [[nodiscard]] const std::vector<int>& arrival() const { return arrival_; }
    // The strand on which each token has to end.
    [[nodiscard]] const std::vector<int>& home() const { return home_; }
    // No given rung lies in this row or below it.
    [[nodiscard]] int first_open_row() const { return first_open_row_; }

    // Gives a place its rung, and takes it and the places that touch it off the list. Returns
    // the range of indices that those had. O(places).
    std::pair<int, int> add_rung(int place);
    // Takes off the list the places `first` to `last - 1`, which share a row.
    void remove_places(int first, int last);
    // Keeps only the places with these rising indices.
    void keep_places(std::span<const int> kept);
    // A course of only these strands, which must be whole loops of the plain view, and those of
    // these places that lie between them. Both lists rise. Its places keep their rows and lines.
    [[nodiscard]] Course cut_out(std::span<const int> strands, std::span<const int> places) const;
    // The index of the place that another course of the same view has at this row and line.
    [[nodiscard]] std::optional<int> find(const Place& place) const;
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] Rung on_board(const Place& place) const;
    [[nodiscard]] std::vector<Rung> on_board(std::span<const int> places) const;

private:
    Course() = default;

    void index_rows();
    [[nodiscard]] int board_row(int row) const;
    [[nodiscard]] int board_line(int line) const;

    View view_;
    std::vector<Place> places_;
    std::vector<int> row_starts_;
    std::vector<int> arrival_;
    std::vector<int> home_;
    int first_open_row_ = 0;
};

// Round the ring, strand s runs on into strand arrival[s]. The strands so form closed loops, one
// for each cycle of the permutation.
struct Loops {
    Loops() = default;
    explicit Loops(std::span<const int> arrival) { trace(arrival); }
    void trace(std::span<const int> arrival);

    [[nodiscard]] int count() const { return static_cast<int>(length.size()); }
    // A rung splits one loop or joins two, and a right board has a loop for each line. No fewer
    // rungs than this can do, and every plan has the same parity.
    [[nodiscard]] int cycle_bound() const { return static_cast<int>(loop_of.size()) - count(); }

    std::vector<int> loop_of;       // by strand
    std::vector<int> position;      // by strand: how many strands come before it in its loop
    std::vector<int> length;        // by loop
    std::vector<int> first_strand;  // by loop
};

}  // namespace unstuck::ladder::search
