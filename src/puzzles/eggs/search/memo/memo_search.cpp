#include "puzzles/eggs/search/memo/memo_search.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "puzzles/eggs/search/counting_bound.hpp"

namespace unstuck::eggs::search {

MemoSearch::MemoSearch(std::span<const Egg> eggs, Bounds& bounds, std::size_t memory_bytes)
    : eggs_(eggs),
      count_(static_cast<int>(eggs.size())),
      bounds_(bounds),
      levels_(eggs),
      table_(eggs.size(), memory_bytes),
      by_weight_(eggs.size()) {
    assert(count_ <= most_eggs);
    std::iota(by_weight_.begin(), by_weight_.end(), 0);
    std::ranges::stable_sort(by_weight_, std::greater(), [&](int egg) { return eggs[egg].weight; });
    Durabilities left{};
    for (int egg = 0; egg < count_; ++egg) {
        left[egg] = levels_.rounded_up(eggs[egg].durability);
        weight_ranks_.push_back(static_cast<int>(std::ranges::count_if(
            eggs, [&](const Egg& other) { return other.weight < eggs[egg].weight; })));
    }
    stack_.reserve(count_);
    enter(left, 0, 0);
}

std::int64_t MemoSearch::advance() {
    constexpr int steps = 256;
    for (int step = 0; step < steps && !stack_.empty(); ++step) {
        Frame& frame = stack_.back();
        if (frame.untried == 0) {
            // Every game from here has been offered, or is no better than a plan that was.
            table_.store(std::span(frame.key).first(count_), bounds_.lower() - frame.broken);
            stack_.pop_back();
            continue;
        }
        const int held = frame.held;
        const int target = frame.targets[--frame.untried];
        Durabilities left = frame.left;
        left[held] = levels_.rounded_up(left[held] - eggs_[target].weight);
        left[target] = levels_.rounded_up(left[target] - eggs_[held].weight);
        enter(left, held + 1,
              frame.broken + (left[held] == 0 ? 1 : 0) + (left[target] == 0 ? 1 : 0));
    }
    if (stack_.empty()) bounds_.cap(bounds_.lower());
    return steps * 20 * count_;
}

void MemoSearch::enter(Durabilities left, int held, int broken) {
    if (broken > bounds_.lower()) offer_plan();
    while (held < count_ && left[held] == 0) ++held;
    if (held == count_ || broken >= count_ - 1) return;

    const int wanted = bounds_.lower() + 1 - broken;
    std::array<WholeEgg, most_eggs> storage;
    std::size_t whole = 0;
    for (const int egg : by_weight_) {
        if (left[egg] > 0) storage[whole++] = {{left[egg], eggs_[egg].weight}, egg >= held};
    }
    if (!may_break(std::span(storage).first(whole), wanted)) return;
    const Key key = key_of(left, held);
    if (table_.find(std::span(key).first(count_)).value_or(wanted) < wanted) return;
    list_targets(stack_.emplace_back(Frame{left, held, broken, key, {}, 0}));
}

// The hits so far, with any ending.
void MemoSearch::offer_plan() {
    std::vector<int> targets(count_, no_egg);
    for (const Frame& frame : stack_) targets[frame.held] = frame.targets[frame.untried];
    bounds_.offer(play_targets(eggs_, targets));
}

// The eggs in turn order from the held one on, then those whose turn has passed, sorted. Broken
// eggs play no part, and the top bit says that an egg still has its turn.
MemoSearch::Key MemoSearch::key_of(const Durabilities& left, int held) const {
    static_assert(2 * accepted_value < (1 << 24));
    Key key{};
    auto* end = key.data();
    const auto add = [&](int from, int to, std::uint32_t mark) {
        for (int egg = from; egg < to; ++egg) {
            if (left[egg] > 0) *end++ = mark | weight_ranks_[egg] << 24 | left[egg];
        }
    };
    add(held, count_, 1U << 31);
    auto* const passed = end;
    add(0, held, 0);
    std::sort(passed, end);
    return key;
}

// Hits that waste the least weight come first.
void MemoSearch::list_targets(Frame& frame) const {
    const Durabilities& left = frame.left;
    std::array<int, most_eggs> waste{};
    for (int target = 0; target < count_; ++target) {
        if (target == frame.held || left[target] == 0) continue;
        const auto is_twin = [&](int other) {
            return left[other] == left[target] && eggs_[other].weight == eggs_[target].weight;
        };
        const auto listed = std::span(frame.targets).first(frame.untried);
        if (target < frame.held && std::ranges::any_of(listed, is_twin)) continue;
        const int turn_lost = target > frame.held && left[target] <= eggs_[frame.held].weight
                                  ? eggs_[target].weight
                                  : 0;
        waste[target] = std::max(0, eggs_[frame.held].weight - left[target]) +
                        std::max(0, eggs_[target].weight - left[frame.held]) + turn_lost;
        frame.targets[frame.untried++] = static_cast<std::uint8_t>(target);
    }
    std::ranges::sort(std::span(frame.targets).first(frame.untried), std::greater(),
                      [&](int target) { return std::pair(waste[target], target); });
}

}  // namespace unstuck::eggs::search
