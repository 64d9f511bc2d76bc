// Lagrange multipliers: what a target pays an egg for hitting it. Any prices give a true bound, so
// these are floating point and only propose; `PatternTable` rounds them and counts in integers.
//
// Each pair has a price of its own, but most pairs are never seen in a pattern. So a price also
// has shared parts, linear in the two weights, through which a lesson learnt on one pair reaches
// all pairs with the same held egg or the same target.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "puzzles/eggs/search/priced/pattern.hpp"

namespace unstuck::eggs::search {

class Prices {
public:
    explicit Prices(std::span<const Egg> eggs);

    [[nodiscard]] float of(int held, int target) const {
        const Shared& giver = shared_[held];
        const Shared& taker = shared_[target];
        return own_[target * shared_.size() + held] + giver.as_held + taker.as_target +
               giver.per_target_z_score * taker.z_score + taker.per_hitter_z_score * giver.z_score;
    }

    // 1 if the egg breaks, plus what it is paid, less what it pays.
    [[nodiscard]] float profit(int egg, const Pattern& pattern) const {
        float sum = pattern.breaks ? 1 : 0;
        if (pattern.target != no_egg) sum += of(egg, pattern.target);
        for (const int hitter : pattern.hitters) sum -= of(hitter, egg);
        return sum;
    }

    // Supply and demand: the hit that the pattern offers gets cheaper, those it takes costlier.
    void step(int egg, const Pattern& pattern, float amount) {
        if (pattern.target != no_egg) raise(egg, pattern.target, -amount);
        for (const int hitter : pattern.hitters) raise(hitter, egg, amount);
    }

    // How much the profit of `one` falls against that of `other` when `one` is stepped by 1 and
    // `other` by -1.
    [[nodiscard]] float curvature(int egg, const Pattern& one, const Pattern& other) const;

    static std::size_t bytes_for(int count) {
        return count * (count * sizeof(float) + sizeof(Shared));
    }

private:
    // How far the shared parts move for each step of a pair's own price.
    static constexpr float sharing = 3;

    struct Shared {
        float z_score = 0;  // the egg's weight, centred on the tray's mean and scaled by its spread
        float as_held = 0;
        float as_target = 0;
        float per_target_z_score = 0;
        float per_hitter_z_score = 0;
    };

    void raise(int held, int target, float amount) {
        Shared& giver = shared_[held];
        Shared& taker = shared_[target];
        own_[target * shared_.size() + held] += amount;
        amount *= sharing;
        giver.as_held += amount;
        taker.as_target += amount;
        giver.per_target_z_score += amount * taker.z_score;
        taker.per_hitter_z_score += amount * giver.z_score;
    }

    std::vector<Shared> shared_;
    std::vector<float> own_;
};

}  // namespace unstuck::eggs::search
