#include "puzzles/eggs/search_size.hpp"

#include <algorithm>
#include <cstdint>

#include "base/format.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs {
namespace {

// Each keeps the rules before it.
enum class Pruning { whole_targets, broken_egg_passes, cut_at_best };

class TurnTree final : public CallTree {
public:
    TurnTree(const Tray& tray, Pruning pruning)
        : eggs_(tray.eggs()), targets_(tray.size()), whole_(tray.size()), pruning_(pruning) {}

    int expand() override {
        if (pruning_ == Pruning::cut_at_best && most_that_can_break() <= best_) return 0;
        if (held_ < std::ssize(eggs_)) return std::max(1, choices());
        best_ = std::ssize(eggs_) - whole_;
        return 0;
    }

    void forget() override { best_ = 0; }

    void descend(int child) override {
        int target = -1;
        for (int left = choices() == 0 ? -1 : child; left >= 0;) {
            ++target;
            if (target != held_ && eggs_[target].durability > 0) --left;
        }
        targets_[held_] = target;
        strike(target, 1);
        ++held_;
    }

    void ascend() override {
        --held_;
        strike(targets_[held_], -1);
    }

private:
    [[nodiscard]] int choices() const {
        if (eggs_[held_].durability > 0) return whole_ - 1;
        return pruning_ == Pruning::whole_targets ? whole_ : 0;
    }

    // At worst an egg is hit by every whole egg whose turn is to come, and on its own turn meets
    // the heaviest whole egg.
    [[nodiscard]] int most_that_can_break() const {
        std::int64_t to_come = 0;
        int heaviest = 0;
        for (int egg = 0; egg < std::ssize(eggs_); ++egg) {
            if (eggs_[egg].durability <= 0) continue;
            heaviest = std::max(heaviest, eggs_[egg].weight);
            if (egg >= held_) to_come += eggs_[egg].weight;
        }
        int count = 0;
        for (int egg = 0; egg < std::ssize(eggs_); ++egg) {
            const int own_turn = egg >= held_ ? heaviest - eggs_[egg].weight : 0;
            if (eggs_[egg].durability <= std::max<std::int64_t>(0, to_come + own_turn)) ++count;
        }
        return count;
    }

    // A direction of -1 undoes the hit.
    void strike(int target, int direction) {
        if (target < 0) return;
        wear(eggs_[held_], direction * eggs_[target].weight);
        wear(eggs_[target], direction * eggs_[held_].weight);
    }

    void wear(Egg& egg, int weight) {
        whole_ -= egg.durability > 0 ? 1 : 0;
        egg.durability -= weight;
        whole_ += egg.durability > 0 ? 1 : 0;
    }

    std::vector<Egg> eggs_;
    std::vector<int> targets_;  // -1 for a turn that passed
    int held_ = 0;
    int whole_;
    Pruning pruning_;
    int best_ = 0;
};

Magnitude calls_of_full_tree(int choices, int turns) {
    Magnitude calls(1);
    for (int turn = 0; turn < turns; ++turn) calls = calls * Magnitude(choices) + Magnitude(1);
    return calls;
}

}  // namespace

SearchSize search_size(const Tray& tray) {
    const int count = tray.size();
    const int others = std::max(1, count - 1);  // a lone egg's turn passes
    return {
        .formula = say("(N-1)^N = {0}^{1} plays", "경우의 수 (N-1)^N = {0}^{1}", count - 1, count),
        .worst_case = Magnitude(count - 1).power(count),
        .stages =
            {{say("try every egg as the target", "모든 계란을 쳐 보기"),
              {},
              calls_of_full_tree(count, count)},
             {say("skip the held egg", "든 계란은 제외"), {}, calls_of_full_tree(others, count)},
             {say("skip broken targets", "깨진 계란은 치지 않기"),
              [tray] { return std::make_unique<TurnTree>(tray, Pruning::whole_targets); }},
             {say("a broken egg passes its turn", "든 계란이 깨졌으면 넘기기"),
              [tray] { return std::make_unique<TurnTree>(tray, Pruning::broken_egg_passes); }}},
        .stronger = {{say("count the eggs that can still break", "아직 깨질 수 있는 계란 세기"),
                      [tray] { return std::make_unique<TurnTree>(tray, Pruning::cut_at_best); },
                      {},
                      true}},
        .operations_per_call = count,
        .work_in_call = say("a look at each egg", "계란을 하나씩 살펴봄"),
        .steps_per_probed_call = static_cast<double>(count)};
}

}  // namespace unstuck::eggs
