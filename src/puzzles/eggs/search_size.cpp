#include "puzzles/eggs/search_size.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs {
namespace {

class TurnTree final : public CallTree {
public:
    TurnTree(const Tray& tray, bool broken_egg_passes)
        : eggs_(tray.eggs()),
          targets_(tray.size()),
          whole_(tray.size()),
          broken_egg_passes_(broken_egg_passes) {}

    int expand() override { return held_ == std::ssize(eggs_) ? 0 : std::max(1, choices()); }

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
        return broken_egg_passes_ ? 0 : whole_;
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
    bool broken_egg_passes_;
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
        .formula = say("(N-1)^N = {0}^{1} plays", "(N-1)^N = {0}^{1}가지 진행", count - 1, count),
        .worst_case = Magnitude(count - 1).power(count),
        .stages = {{say("try every egg as the target", "모든 계란을 쳐 보기"),
                    {},
                    calls_of_full_tree(count, count)},
                   {say("skip the held egg", "든 계란은 제외"),
                    {},
                    calls_of_full_tree(others, count)},
                   {say("skip broken targets", "깨진 계란은 치지 않기"),
                    [tray] { return std::make_unique<TurnTree>(tray, false); }},
                   {say("a broken egg passes its turn", "든 계란이 깨졌으면 넘기기"),
                    [tray] { return std::make_unique<TurnTree>(tray, true); }}},
        .operations_per_call = count,
        .work_in_call = say("a look at each egg", "계란을 하나씩 살펴봄"),
        .steps_per_probed_call = static_cast<double>(count)};
}

}  // namespace unstuck::eggs
