#include "puzzles/eggs/search/plan.hpp"

#include <cassert>
#include <functional>
#include <queue>
#include <utility>

namespace unstuck::eggs::search {
namespace {

// A game in progress that knows its weakest whole egg.
class Game {
public:
    explicit Game(std::span<const Egg> eggs) : eggs_(eggs) {
        for (const Egg& egg : eggs) {
            weakest_.emplace(egg.durability, static_cast<int>(left_.size()));
            left_.push_back(egg.durability);
        }
    }

    [[nodiscard]] bool is_whole(int egg) const { return left_[egg] > 0; }
    [[nodiscard]] int broken() const { return broken_; }

    // Some other egg must be whole, and the two must then meet.
    int take_weakest_besides(int held) {
        for (;;) {
            const auto [left, egg] = weakest_.top();
            weakest_.pop();
            if (egg != held && left == left_[egg]) return egg;
        }
    }

    void hit(int held, int target) {
        assert(held != target && is_whole(held) && is_whole(target));
        damage(held, eggs_[target].weight);
        damage(target, eggs_[held].weight);
    }

private:
    using Entry = std::pair<int, int>;  // durability left, egg; stale once the egg is hit again

    void damage(int egg, int weight) {
        left_[egg] -= weight;
        if (is_whole(egg)) {
            weakest_.emplace(left_[egg], egg);
        } else {
            ++broken_;
        }
    }

    std::span<const Egg> eggs_;
    std::vector<int> left_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> weakest_;
    int broken_ = 0;
};

}  // namespace

Plan play_targets(std::span<const Egg> eggs, std::span<const int> preferred) {
    const int count = static_cast<int>(eggs.size());
    Game game(eggs);
    Plan plan{std::vector<int>(count, no_egg)};
    for (int held = 0; held < count && game.broken() < count - 1; ++held) {
        if (!game.is_whole(held)) continue;
        const int choice = preferred[held];
        const bool allowed = choice != no_egg && choice != held && game.is_whole(choice);
        plan.targets[held] = allowed ? choice : game.take_weakest_besides(held);
        game.hit(held, plan.targets[held]);
    }
    plan.broken = game.broken();
    return plan;
}

std::vector<Hit> hits_of(const Plan& plan) {
    std::vector<Hit> hits;
    hits.reserve(plan.targets.size());
    for (int held = 0; held < std::ssize(plan.targets); ++held) {
        if (plan.targets[held] != no_egg) hits.push_back({held, plan.targets[held]});
    }
    return hits;
}

}  // namespace unstuck::eggs::search
