#include "puzzles/ladder/search/repairs.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "puzzles/ladder/search/joins.hpp"

namespace unstuck::ladder::search {
namespace {

constexpr int most_joins_in_a_piece = 3;

void sort_and_drop_repeats(std::vector<int>& numbers) {
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
}

}  // namespace

Repairs::Repairs(const Course& course, const Knots& knots, std::size_t memory_bytes)
    : course_(course), knots_(knots), memory_bytes_(memory_bytes), mended_(knots.loops().count()) {}

bool Repairs::advance(std::int64_t budget, Bounds& bounds, WorkCounter& counter) {
    const std::int64_t until = counter.spent() + budget;
    if (place_starts_.empty()) index_places();
    while (next_knot_ < knots_.knots().size()) {
        const int knot = knots_.knots()[next_knot_];
        if (mended_[knot]) {
            ++next_knot_;
            joins_ = 1;
            continue;
        }
        const Course piece = cut_out(piece_around(knot));
        if (!counter.spend(100 * piece.place_count() + piece.rows())) return false;
        JoinSearch search(piece, memory_bytes_);
        const JoinSearch::Verdict verdict = search.seek(joins_, until - counter.spent(), counter);
        // A turn that runs out starts this piece again next time, with more to spend.
        if (verdict == JoinSearch::Verdict::unknown) return !search.out_of_memory();
        if (verdict == JoinSearch::Verdict::mended) keep(search.plan());
        if (verdict == JoinSearch::Verdict::impossible && ++joins_ > most_joins_in_a_piece)
            return false;
    }
    for (const int index : knots_.splits()) {
        const Place& place = course_.places()[index];
        if (!mended_[loop_of(place.left_strand)]) plan_.push_back(course_.on_board(place));
    }
    bounds.offer(std::move(plan_));
    return false;
}

void Repairs::index_places() {
    const auto for_each_side = [&](auto visit) {
        for (int index = course_.place_count() - 1; index >= 0; --index) {
            visit(loop_of(course_.places()[index].left_strand), index);
            visit(loop_of(course_.places()[index].right_strand), index);
        }
    };
    place_starts_.assign(knots_.loops().count() + 1, 0);
    for_each_side([&](int loop, int /*place*/) { ++place_starts_[loop]; });
    std::partial_sum(place_starts_.begin(), place_starts_.end(), place_starts_.begin());
    places_.resize(place_starts_.back());
    for_each_side([&](int loop, int place) { places_[--place_starts_[loop]] = place; });
}

std::span<const int> Repairs::places_beside(int loop) const {
    return {places_.begin() + place_starts_[loop], places_.begin() + place_starts_[loop + 1]};
}

// The knot and those of its neighbours that are still as given, in rising order.
std::vector<int> Repairs::piece_around(int knot) const {
    std::vector<int> loops{knot};
    for (const int index : places_beside(knot)) {
        const Place& place = course_.places()[index];
        const int other = loop_of(place.left_strand) ^ loop_of(place.right_strand) ^ knot;
        if (!mended_[other] && other != knot && other != loops.back()) loops.push_back(other);
    }
    sort_and_drop_repeats(loops);
    return loops;
}

Course Repairs::cut_out(const std::vector<int>& loops) const {
    std::vector<int> strands;
    std::vector<int> places;
    for (const int loop : loops) {
        int strand = knots_.loops().first_strand[loop];
        for (int passed = 0; passed < knots_.loops().length[loop]; ++passed) {
            strands.push_back(std::exchange(strand, course_.arrival()[strand]));
        }
        places.insert(places.end(), places_beside(loop).begin(), places_beside(loop).end());
    }
    std::ranges::sort(strands);
    sort_and_drop_repeats(places);
    return course_.cut_out(strands, places);
}

// Keeps the rungs of the loops that the piece's plan ties to a knot. The other neighbours stay
// free for later knots.
void Repairs::keep(std::span<const Rung> rungs) {
    const auto loops_beside = [&](const Rung& rung) {
        const Place& place = course_.places()[*course_.find({rung.row, rung.line})];
        return std::pair(loop_of(place.left_strand), loop_of(place.right_strand));
    };
    mended_[knots_.knots()[next_knot_]] = true;
    for (const Rung& rung : rungs) {
        const auto [left, right] = loops_beside(rung);
        if (left != right || std::ranges::binary_search(knots_.knots(), left)) {
            mended_[left] = mended_[right] = true;
        }
    }
    for (const Rung& rung : rungs) {
        if (mended_[loops_beside(rung).first]) plan_.push_back(rung);
    }
}

}  // namespace unstuck::ladder::search
