#include "puzzles/eggs/search/priced/combination.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace unstuck::eggs::search {
namespace {

// The penalty starts low, since a high one throws the prices about while the combinations are still
// poor, and rises with each sweep, since a low one is slow to settle them.
constexpr float first_penalty = 0.004F;
constexpr float full_penalty = 0.012F;
constexpr float penalty_rise = 0.004F;
constexpr float price_step = 0.5F;
constexpr int steps_per_sweep = 2;
constexpr int most_idle_rounds = 10;

bool is_allowed(int egg, const Pattern& pattern, const Choices& choices, int forced_hitters) {
    if (choices.fate(egg) == (pattern.breaks ? Fate::survives : Fate::breaks)) return false;
    if (!choices.allows(egg, pattern.target == no_egg ? egg : pattern.target)) return false;
    for (const int hitter : pattern.hitters) {
        if (!choices.allows(hitter, egg)) return false;
        if (choices.options(hitter) == 1) --forced_hitters;
    }
    return forced_hitters == 0;
}

}  // namespace

ConvexCombination::ConvexCombination(std::span<const Egg> eggs, const Plan& plan)
    : prices_(eggs), parts_(eggs.size(), {Part{.share = 1}}) {
    std::vector<int> damage(eggs.size());
    for (int held = 0; held < std::ssize(eggs); ++held) {
        const int target = parts_[held][0].pattern.target = plan.targets[held];
        if (target == no_egg) continue;
        parts_[target][0].pattern.hitters.push_back(held);
        damage[held] += eggs[target].weight;
        damage[target] += eggs[held].weight;
    }
    for (int egg = 0; egg < std::ssize(eggs); ++egg) {
        parts_[egg][0].pattern.breaks = damage[egg] >= eggs[egg].durability;
    }
    // Prices are about as large as the number of eggs that a turn breaks.
    const float worth = static_cast<float>(plan.broken + 1) / static_cast<float>(eggs.size());
    penalty_ = first_penalty * worth;
    full_penalty_ = full_penalty * worth;
}

float ConvexCombination::broken_share(int egg) const {
    float share = 0;
    for (const Part& part : parts_[egg]) share += part.pattern.breaks ? part.share : 0;
    return share;
}

std::vector<int> ConvexCombination::likeliest_targets() const {
    std::vector<int> targets;
    targets.reserve(parts_.size());
    for (const auto& parts : parts_) {
        targets.push_back(std::ranges::max_element(parts, {}, &Part::share)->pattern.target);
    }
    return targets;
}

std::size_t ConvexCombination::bytes() const {
    std::size_t total = Prices::bytes_for(static_cast<int>(parts_.size()));
    for (const auto& parts : parts_) {
        for (const Part& part : parts)
            total += sizeof part + part.pattern.hitters.capacity() * sizeof(int);
    }
    return total;
}

void ConvexCombination::offer(int egg, const Pattern& best) {
    auto& parts = parts_[egg];
    for (Part& part : parts) part.idle_rounds = part.share > 0 ? 0 : part.idle_rounds + 1;
    std::erase_if(parts, [](const Part& part) { return part.idle_rounds > most_idle_rounds; });
    const auto known = std::ranges::find(parts, best, &Part::pattern);
    if (known == parts.end()) {
        parts.push_back({best});
    } else {
        known->idle_rounds = 0;
        std::swap(*known, parts.back());
    }
}

void ConvexCombination::restrict_to(const Choices& choices) {
    std::vector<int> forced_hitters(choices.size());
    for (int held = 0; held < choices.size(); ++held) {
        if (choices.options(held) != 1) continue;
        choices.for_each_target(
            held, [&](int target) { forced_hitters[target] += target == held ? 0 : 1; });
    }
    for (int egg = 0; egg < choices.size(); ++egg) {
        auto& parts = parts_[egg];
        for (auto part = std::ssize(parts) - 2; part >= 0; --part) {
            if (is_allowed(egg, parts[part].pattern, choices, forced_hitters[egg])) continue;
            move_share(egg, parts[part], parts.back(), parts[part].share);
            parts.erase(parts.begin() + part);
        }
    }
}

void ConvexCombination::move_share(int egg, Part& from, Part& to, float share) {
    from.share -= share;
    to.share += share;
    prices_.step(egg, from.pattern, -penalty_ * share);
    prices_.step(egg, to.pattern, penalty_ * share);
}

// Moves share from the worst pattern in use to the best, until their profits meet.
void ConvexCombination::improve(int egg) {
    if (parts_[egg].size() == 1) return;
    Part* best = nullptr;
    Part* worst = nullptr;
    float best_profit = std::numeric_limits<float>::lowest();
    float worst_profit = std::numeric_limits<float>::max();
    for (Part& part : parts_[egg]) {
        const float profit = prices_.profit(egg, part.pattern);
        if (profit > best_profit) std::tie(best, best_profit) = std::pair(&part, profit);
        if (profit < worst_profit && part.share > 0)
            std::tie(worst, worst_profit) = std::pair(&part, profit);
    }
    if (best_profit <= worst_profit) return;
    const float lead = best_profit - worst_profit;
    const float fall = penalty_ * prices_.curvature(egg, best->pattern, worst->pattern);
    move_share(egg, *worst, *best, lead >= fall * worst->share ? worst->share : lead / fall);
}

std::int64_t ConvexCombination::sweep() {
    std::int64_t patterns = 0;
    const int count = static_cast<int>(parts_.size());
    for (int step = 0; step < steps_per_sweep; ++step) {
        for (int egg = 0; egg < count; ++egg) {
            improve(egg);
            patterns += std::ssize(parts_[egg]);
        }
    }
    for (int egg = 0; egg < count; ++egg) {
        for (const Part& part : parts_[egg]) {
            if (part.share > 0) prices_.step(egg, part.pattern, price_step * penalty_ * part.share);
        }
    }
    penalty_ = std::min(full_penalty_, penalty_ + penalty_rise * full_penalty_);
    return patterns;
}

}  // namespace unstuck::eggs::search
