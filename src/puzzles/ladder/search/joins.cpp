#include "puzzles/ladder/search/joins.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/random.hpp"

namespace unstuck::ladder::search {
namespace {

bool chords_cross(const Chord& one, const Chord& other) {
    const auto inside = [&](int position) {
        const std::pair end(position, other.row);
        return std::pair(one.from, one.row) < end && end < std::pair(one.to, one.row);
    };
    const bool touch = one.row == other.row && (one.from == other.from || one.from == other.to ||
                                                one.to == other.from || one.to == other.to);
    return !touch && inside(other.from) != inside(other.to);
}

}  // namespace

JoinSearch::JoinSearch(const Course& course, std::size_t memory_bytes)
    : cycle_bound_(Loops(course.arrival()).cycle_bound()),
      memory_bytes_(memory_bytes / 2),
      knots_(memory_bytes / 2),
      stages_(1, course) {}

// Each further join multiplies the work by thousands.
int JoinSearch::weight(const Bounds& bounds) const {
    return bounds.lower() <= cycle_bound_ + 2 ? 16 : 1;
}

JoinSearch::Verdict JoinSearch::seek(int joins, std::int64_t budget, WorkCounter& counter) {
    give_up_at_ = counter.spent() + budget;
    if (std::exchange(joins_sought_, joins) != joins) next_root_branch_ = 0;
    plan_.clear();
    return search(0, joins, next_root_branch_, counter);
}

bool JoinSearch::advance(std::int64_t budget, Bounds& bounds, WorkCounter& counter) {
    const int target = bounds.lower();
    const Verdict verdict = seek((target - cycle_bound_) / 2, budget, counter);
    if (verdict == Verdict::mended) bounds.offer(plan_);
    if (verdict == Verdict::impossible) bounds.raise_lower(target + 2);
    return !out_of_memory_;
}

JoinSearch::Verdict JoinSearch::search(int depth, int joins, int& next_branch,
                                       WorkCounter& counter) {
    const Course& course = stages_[depth];
    knots_.find(course, 2 * joins, counter);
    if (knots_.all_split()) {
        for (const int place : knots_.splits())
            plan_.push_back(course.on_board(course.places()[place]));
        return Verdict::mended;
    }
    if (knots_.fewest_joins(course) > joins) return Verdict::impossible;
    if (knots_.undecided()) {
        out_of_memory_ = true;
        return Verdict::unknown;
    }
    const Branches branches = branches_of_shortest_knot(course);
    for (; next_branch < branches.count(); ++next_branch) {
        const Verdict verdict = branch(depth, joins, branches, next_branch, counter);
        if (verdict != Verdict::impossible) return verdict;
    }
    return Verdict::impossible;
}

// Tries one link, or one chord with each later chord that crosses it.
JoinSearch::Verdict JoinSearch::branch(int depth, int joins, const Branches& branches, int first,
                                       WorkCounter& counter) {
    const int links = static_cast<int>(branches.links.size());
    if (first < links) return descend(depth, joins, std::array{branches.links[first]}, counter);

    const Chord& chord = branches.chords[first - links];
    for (const Chord& other : std::span(branches.chords).subspan(first - links + 1)) {
        if (!counter.spend(5)) return Verdict::unknown;
        if (!chords_cross(chord, other)) continue;
        const Verdict verdict =
            descend(depth, joins, std::array{chord.place, other.place}, counter);
        if (verdict != Verdict::impossible) return verdict;
    }
    return Verdict::impossible;
}

JoinSearch::Verdict JoinSearch::descend(int depth, int joins, std::span<const int> rungs,
                                        WorkCounter& counter) {
    if (counter.spent() > give_up_at_) return Verdict::unknown;
    if (depth + 1 == std::ssize(stages_)) {
        out_of_memory_ = 2 * stages_[0].bytes() * stages_.size() > memory_bytes_;
        if (out_of_memory_) return Verdict::unknown;
        stages_.push_back(stages_[depth]);
    }
    Course& next = stages_[depth + 1] = stages_[depth];
    const std::size_t chosen = plan_.size();
    for (const int index : rungs) {
        const Place& place = stages_[depth].places()[index];
        next.add_rung(*next.find(place));
        plan_.push_back(next.on_board(place));
    }
    int next_branch = 0;
    const Verdict verdict = search(depth + 1, joins - 1, next_branch, counter);
    if (verdict != Verdict::mended) plan_.resize(chosen);
    return verdict;
}

JoinSearch::Branches JoinSearch::branches_of_shortest_knot(const Course& course) const {
    const Loops& loops = knots_.loops();
    const int knot =
        std::ranges::min(knots_.knots(), {}, [&](int loop) { return loops.length[loop]; });
    Branches branches;
    for (int index = 0; const Place& place : course.places()) {
        const bool left_in_knot = loops.loop_of[place.left_strand] == knot;
        const bool right_in_knot = loops.loop_of[place.right_strand] == knot;
        if (left_in_knot != right_in_knot) branches.links.push_back(index);
        ++index;
    }
    branches.chords.assign(knots_.chords_of(knot).begin(), knots_.chords_of(knot).end());
    // Neighbouring places tend to fail alike, so a plan turns up sooner in a mixed order.
    Random random(0);
    random.shuffle(branches.links);
    random.shuffle(branches.chords);
    return branches;
}

}  // namespace unstuck::ladder::search
