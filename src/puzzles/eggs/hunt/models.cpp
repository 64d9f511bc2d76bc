#include "puzzles/eggs/hunt/models.hpp"

#include <algorithm>
#include <utility>

namespace unstuck::eggs {
namespace {

constexpr int most_model_calls = 300'000;

class MistakeModel {
public:
    MistakeModel(std::vector<Egg> eggs, Mistake mistake)
        : eggs_(std::move(eggs)), count_(static_cast<int>(eggs_.size())), mistake_(mistake) {}

    std::optional<int> run() {
        search(0);
        return calls_ > most_model_calls ? std::nullopt : std::optional(best_);
    }

private:
    void search(int held) {
        if (++calls_ > most_model_calls) return;
        if (ends_at(held)) {
            score_play();
        } else if (in_play(held) || has(Mistake::broken_egg_hits)) {
            take_turn(held);
        } else if (!has(Mistake::lost_at_broken_egg) && !has(Mistake::lost_at_any_pass)) {
            search(held + 1);
        }
    }

    [[nodiscard]] bool ends_at(int held) const {
        if (held == count_ - (has(Mistake::last_turn_left_out) ? 1 : 0)) return true;
        return has(Mistake::ends_at_broken_egg) && !in_play(held);
    }

    void take_turn(int held) {
        bool has_hit = false;
        bool may_pass = has(Mistake::optional_hit);
        for (int target = 0; target < count_; ++target) {
            may_pass = may_pass || (has(Mistake::broken_target_passes) && !in_play(target));
            if (!tries(held, target)) continue;
            has_hit = true;
            hit(held, target);
            search(held + 1);
            undo_hit(held, target);
        }
        if (has(Mistake::lost_without_target) || has(Mistake::lost_at_any_pass)) return;
        if (may_pass || !has_hit) search(held + 1);
    }

    [[nodiscard]] bool tries(int held, int target) const {
        if (target == held) return has(Mistake::hits_itself);
        if (!in_play(target)) return has(Mistake::hits_broken_eggs);
        if (has(Mistake::only_rightwards)) return target > held;
        for (int rival = 0; rival < count_; ++rival) {
            if (rival != held && in_play(rival) && prefers(held, rival, target)) return false;
        }
        return true;
    }

    // Does `rival` put `target` out of the running? A greedy program takes the leftmost of equals.
    [[nodiscard]] bool prefers(int held, int rival, int target) const {
        switch (mistake_) {
            case Mistake::greedy_most_breaks:
                return std::pair(-breaks(held, rival), rival) <
                       std::pair(-breaks(held, target), target);
            case Mistake::greedy_weakest:
                return std::pair(eggs_[rival].durability, rival) <
                       std::pair(eggs_[target].durability, target);
            case Mistake::breaks_when_it_can:
                return cracks(held, rival) && !cracks(held, target);
            case Mistake::equal_eggs_alike:
                return rival < target && eggs_[rival] == eggs_[target];
            default:
                return false;
        }
    }

    [[nodiscard]] bool cracks(int hitter, int egg) const {
        return eggs_[egg].durability <= eggs_[hitter].weight;
    }
    [[nodiscard]] int breaks(int held, int target) const {
        return (cracks(held, target) ? 1 : 0) + (cracks(target, held) ? 1 : 0);
    }

    [[nodiscard]] int damage(int egg, int other) const {
        return eggs_[has(Mistake::own_weight) ? egg : other].weight;
    }

    void hit(int held, int target) {
        if (!has(Mistake::held_unharmed)) eggs_[held].durability -= damage(held, target);
        eggs_[target].durability -= damage(target, held);
    }

    void undo_hit(int held, int target) {
        if (has(Mistake::not_restored)) return;
        if (!has(Mistake::held_unharmed) && !has(Mistake::held_not_restored)) {
            eggs_[held].durability += damage(held, target);
        }
        if (!has(Mistake::target_not_restored)) eggs_[target].durability += damage(target, held);
    }

    void score_play() {
        const int least_whole =
            has(Mistake::zero_survives) || has(Mistake::zero_not_counted) ? 0 : 1;
        int broken = 0;
        for (const Egg& egg : eggs_) broken += egg.durability < least_whole ? 1 : 0;
        best_ = std::max(best_, broken);
    }

    [[nodiscard]] bool in_play(int egg) const {
        const int least_whole = has(Mistake::zero_survives) || has(Mistake::zero_plays_on) ? 0 : 1;
        return eggs_[egg].durability >= least_whole;
    }
    [[nodiscard]] bool has(Mistake mistake) const { return mistake_ == mistake; }

    std::vector<Egg> eggs_;
    int count_;
    Mistake mistake_;
    int best_ = 0;
    int calls_ = 0;
};

// As a dictionary does it: a repeated weight keeps its first position and its last durability.
std::vector<Egg> one_egg_a_weight(const std::vector<Egg>& eggs) {
    std::vector<Egg> kept;
    for (const Egg& egg : eggs) {
        const auto twin = std::ranges::find(kept, egg.weight, &Egg::weight);
        if (twin == kept.end()) {
            kept.push_back(egg);
        } else {
            *twin = egg;
        }
    }
    return kept;
}

}  // namespace

std::optional<int> model_output(std::vector<Egg> eggs, Mistake mistake) {
    if (mistake == Mistake::keyed_by_weight) eggs = one_egg_a_weight(eggs);
    if (mistake == Mistake::columns_swapped) {
        for (Egg& egg : eggs) std::swap(egg.durability, egg.weight);
    }
    return MistakeModel(std::move(eggs), mistake).run();
}

}  // namespace unstuck::eggs
