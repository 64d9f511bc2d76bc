#include "puzzles/eggs/hunt/models.hpp"

#include <algorithm>
#include <utility>

namespace unstuck::eggs {
namespace {

constexpr int most_model_calls = 100'000;

class MistakeModel {
public:
    MistakeModel(std::vector<Egg> eggs, RuleChanges<Mistake> changes, int first_best)
        : eggs_(std::move(eggs)),
          count_(static_cast<int>(eggs_.size())),
          changes_(changes),
          best_(first_best) {}

    std::optional<int> run() {
        search(0);
        return calls_ > most_model_calls ? std::nullopt : std::optional(best_);
    }

private:
    void search(int held) {
        // No play beats one that breaks every egg.
        if (best_ == count_ || ++calls_ > most_model_calls) return;
        if (ends_at(held)) {
            best_ = std::max(best_, broken_eggs());
        } else if (is_pruned(held)) {
            return;
        } else if (has(Mistake::passes_by_count) && in_play(held) && is_alone(held)) {
            if (!has(Mistake::lost_without_target) && !has(Mistake::lost_at_any_pass))
                search(held + 1);
        } else if (in_play(held) || has(Mistake::broken_egg_hits) ||
                   (has(Mistake::zero_takes_turn) && eggs_[held].durability == 0)) {
            if (!in_play(held) && has(Mistake::also_passes_when_broken)) search(held + 1);
            take_turn(held);
        } else if (!has(Mistake::lost_at_broken_egg) && !has(Mistake::lost_at_any_pass)) {
            search(held + 1);
        }
    }

    [[nodiscard]] bool ends_at(int held) const {
        if (held == count_ - (has(Mistake::last_turn_left_out) ? 1 : 0)) return true;
        return has(Mistake::ends_at_broken_egg) && !in_play(held);
    }

    [[nodiscard]] bool is_pruned(int held) const {
        return has(Mistake::one_break_a_turn) &&
               broken_eggs() + count_ - held < best_ + (has(Mistake::prunes_ties) ? 1 : 0);
    }

    void take_turn(int held) {
        bool has_hit = false;
        bool may_pass = has(Mistake::optional_hit);
        for (int target = 0; target < count_; ++target) {
            if (target == held && has(Mistake::skips_itself_first)) continue;
            if (has(Mistake::flag_reset_in_loop)) has_hit = false;
            may_pass = may_pass || (has(Mistake::broken_target_passes) && !in_play(target));
            if (!tries(held, target)) continue;
            has_hit = true;
            hit(held, target);
            search(held + 1);
            undo_hit(held, target);
        }
        if (has(Mistake::lost_without_target) || has(Mistake::lost_at_any_pass)) return;
        if (may_pass || (!has_hit && !has(Mistake::passes_by_count))) search(held + 1);
    }

    [[nodiscard]] bool is_alone(int held) const {
        for (int egg = 0; egg < count_; ++egg) {
            if (egg != held && in_play(egg)) return false;
        }
        return true;
    }

    [[nodiscard]] bool tries(int held, int target) const {
        if (target == held) return has(Mistake::hits_itself);
        if (!in_play(target))
            return has(Mistake::hits_broken_eggs) ||
                   (has(Mistake::zero_is_target) && eggs_[target].durability == 0);
        if (has(Mistake::only_rightwards)) return target > held;
        const bool is_choosy = has(Mistake::greedy_most_breaks) || has(Mistake::greedy_weakest) ||
                               has(Mistake::breaks_when_it_can) || has(Mistake::equal_eggs_alike);
        for (int rival = 0; is_choosy && rival < count_; ++rival) {
            if (rival != held && in_play(rival) && prefers(held, rival, target)) return false;
        }
        return true;
    }

    // Does `rival` put `target` out of the running? A greedy program takes the leftmost of equals.
    [[nodiscard]] bool prefers(int held, int rival, int target) const {
        if (has(Mistake::greedy_most_breaks))
            return std::pair(-breaks(held, rival), rival) <
                   std::pair(-breaks(held, target), target);
        if (has(Mistake::greedy_weakest))
            return std::pair(eggs_[rival].durability, rival) <
                   std::pair(eggs_[target].durability, target);
        if (has(Mistake::breaks_when_it_can)) return cracks(held, rival) && !cracks(held, target);
        return has(Mistake::equal_eggs_alike) && rival < target && eggs_[rival] == eggs_[target];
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

    [[nodiscard]] int broken_eggs() const {
        const int least_whole =
            has(Mistake::zero_survives) || has(Mistake::zero_not_counted) ? 0 : 1;
        int broken = 0;
        for (const Egg& egg : eggs_) broken += egg.durability < least_whole ? 1 : 0;
        return broken;
    }

    [[nodiscard]] bool in_play(int egg) const {
        const int least_whole = has(Mistake::zero_survives) || has(Mistake::zero_plays_on) ? 0 : 1;
        return eggs_[egg].durability >= least_whole;
    }
    [[nodiscard]] bool has(Mistake mistake) const { return changes_.has(mistake); }

    std::vector<Egg> eggs_;
    int count_;
    RuleChanges<Mistake> changes_;
    int best_;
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

std::optional<int> model_output(std::vector<Egg> eggs, RuleChanges<Mistake> changes,
                                int first_best) {
    if (changes.has(Mistake::answers_one_egg_early) && eggs.size() == 1) return 0;
    if (changes.has(Mistake::keyed_by_weight)) eggs = one_egg_a_weight(eggs);
    if (changes.has(Mistake::columns_swapped)) {
        for (Egg& egg : eggs) std::swap(egg.durability, egg.weight);
    }
    return MistakeModel(std::move(eggs), changes, first_best).run();
}

}  // namespace unstuck::eggs
