#include "puzzles/ladder/search/branching.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <limits>
#include <utility>

namespace unstuck::ladder::search {
namespace {

constexpr Cooling root_cooling{60, 0.3F, 0.01F};
constexpr Cooling node_cooling{10, 0.04F, 0.01F};
// At one node, both children of at most this many places are worked out.
constexpr int most_trials = 4;
// The gain for each unit of flow at a place that has not been branched on yet.
constexpr double default_pseudo_cost = 0.7;
// The gain of a child that is cut off, and the most that any is credited with.
constexpr double decisive_gain = 1;
// Lets a gain on one side count for something when there is none on the other.
constexpr double least_gain = 0.01;
// Freeing more nodes than this would take too long after a deadline.
constexpr std::size_t most_tree_bytes = std::size_t{256} << 20;

double merit(const BranchTree::Gains& gains) {
    return (gains[0] + least_gain) * (gains[1] + least_gain);
}

// How far each child moves the flow through the place.
BranchTree::Gains flow_moved(const Node& node, int place) {
    const double flow = node.relaxation().flows[place];
    return {flow, 1 - flow};
}

}  // namespace

BranchTree::BranchTree(const Course& course, std::size_t memory_bytes)
    : memory_bytes_(std::min(memory_bytes, most_tree_bytes)) {
    bytes_ = open_.emplace(0, std::make_unique<Node>(course))->second->bytes();
}

std::unique_ptr<Node> BranchTree::take() {
    const std::scoped_lock lock(mutex_);
    if (open_.empty()) return nullptr;
    auto entry = open_.extract(2 * bytes_ > memory_bytes_ ? std::prev(open_.end()) : open_.begin());
    taken_bounds_.insert(entry.key());
    bytes_ -= entry.mapped()->bytes();
    return std::move(entry.mapped());
}

void BranchTree::replace(std::int64_t bound, std::array<std::unique_ptr<Node>, 2> children,
                         Bounds& bounds) {
    const std::scoped_lock lock(mutex_);
    taken_bounds_.erase(taken_bounds_.find(bound));
    for (std::unique_ptr<Node>& child : children) {
        if (!child) continue;
        bytes_ += child->bytes();
        const std::int64_t child_bound = child->bound();
        open_.emplace(child_bound, std::move(child));
    }
    std::int64_t least = std::int64_t{bounds.ceiling() + 1} * rung_cost;
    if (!open_.empty()) least = std::min(least, open_.begin()->first);
    if (!taken_bounds_.empty()) least = std::min(least, *taken_bounds_.begin());
    bounds.raise_lower(rungs_for(least));
}

bool BranchTree::full() const {
    const std::scoped_lock lock(mutex_);
    return bytes_ > memory_bytes_;
}

std::vector<BranchTree::Candidate> BranchTree::candidates(const Node& node) const {
    const Course& course = node.course();
    std::vector<Candidate> found(course.place_count());
    const std::scoped_lock lock(mutex_);
    for (int place = 0; place < course.place_count(); ++place) {
        Gains gains = flow_moved(node, place);
        const auto known = history_.find(course.on_board(course.places()[place]));
        const bool tried_before = known != history_.end();
        for (const int side : {0, 1}) {
            gains[side] *=
                tried_before ? known->second.sums[side] / known->second.count : default_pseudo_cost;
        }
        found[place] = {place, tried_before, gains[0] * gains[1]};
    }
    const auto best = found.begin() + std::min(most_trials, course.place_count());
    std::ranges::partial_sort(found, best, std::greater{}, &Candidate::promise);
    found.erase(best, found.end());
    return found;
}

void BranchTree::record(const Node& node, int place, const Gains& gains) {
    const Gains moved = flow_moved(node, place);
    const std::scoped_lock lock(mutex_);
    PseudoCost& history = history_[node.course().on_board(node.course().places()[place])];
    for (const int side : {0, 1})
        history.sums[side] += (gains[side] + least_gain) / std::max(moved[side], 0.1);
    ++history.count;
}

// Without a plan to beat, it can cut off next to nothing.
int Branching::weight(const Bounds& bounds) const { return bounds.has_plan() ? 16 : 2; }

bool Branching::advance(std::int64_t budget, Bounds& bounds, WorkCounter& counter) {
    const std::int64_t until = counter.spent() + budget;
    while (counter.spent() < until && !bounds.settled()) {
        const std::unique_ptr<Node> node = tree_.take();
        if (!node) return counter.spend(1000);
        const std::int64_t bound = node->bound();
        Children children = expand(*node, bounds, counter);
        if (counter.stopped())
            return false;  // the node stays taken, so that its bound still counts
        tree_.replace(bound, std::move(children), bounds);
        if (tree_.full()) return false;
    }
    return true;
}

Branching::Children Branching::expand(Node& node, Bounds& bounds, WorkCounter& counter) {
    Children best;
    if (rungs_for(node.bound()) > bounds.ceiling()) return best;
    if (node.relaxation().flows.empty() && !node.settle(root_cooling, knots_, bounds, counter))
        return best;

    double best_merit = -1;
    for (const BranchTree::Candidate& candidate : tree_.candidates(node)) {
        Children children;
        BranchTree::Gains gains{decisive_gain, decisive_gain};
        for (const int side : {0, 1}) {
            children[side] = child(node, candidate.place, side == 1, bounds, counter);
            if (!children[side]) continue;
            const double gain = children[side]->relaxation().rungs - node.relaxation().rungs;
            gains[side] = std::clamp(gain, 0.0, decisive_gain);
        }
        tree_.record(node, candidate.place, gains);
        // With one child or none the tree does not grow, so there is no need to look further.
        if (!children[0] || !children[1]) return children;
        if (merit(gains) > best_merit) {
            best_merit = merit(gains);
            best = std::move(children);
        }
        if (candidate.tried_before) break;
    }
    return best;
}

std::unique_ptr<Node> Branching::child(const Node& parent, int place, bool with_rung,
                                       Bounds& bounds, WorkCounter& counter) {
    if (counter.stopped()) return nullptr;
    auto node = std::make_unique<Node>(parent);
    if (with_rung) {
        node->add_rung(place);
    } else {
        node->rule_out(place);
    }
    return node->settle(node_cooling, knots_, bounds, counter) ? std::move(node) : nullptr;
}

}  // namespace unstuck::ladder::search
