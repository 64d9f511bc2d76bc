#include "puzzles/eggs/search/priced/prices.hpp"

#include <algorithm>
#include <cmath>

namespace unstuck::eggs::search {

Prices::Prices(std::span<const Egg> eggs) : shared_(eggs.size()), own_(eggs.size() * eggs.size()) {
    const auto count = static_cast<double>(eggs.size());
    double mean_weight = 0;
    double mean_durability = 0;
    for (const Egg& egg : eggs) {
        mean_weight += egg.weight / count;
        mean_durability += egg.durability / count;
    }
    double variance = 0;
    for (const Egg& egg : eggs) variance += std::pow(egg.weight - mean_weight, 2) / count;
    for (std::size_t egg = 0; egg < eggs.size(); ++egg) {
        shared_[egg].z_score =
            static_cast<float>((eggs[egg].weight - mean_weight) / std::sqrt(2 * variance + 1));
        // A first guess: a hit is worth the part of a typical egg that it destroys.
        shared_[egg].as_held =
            static_cast<float>(std::min(1.0, eggs[egg].weight / mean_durability));
    }
}

float Prices::curvature(int egg, const Pattern& one, const Pattern& other) const {
    int differing = 0;
    float hitters = 0;
    float hitter_z_score = 0;
    const auto count_hitter = [&](int hitter, float sign) {
        ++differing;
        hitters += sign;
        hitter_z_score += sign * shared_[hitter].z_score;
    };
    auto rival = other.hitters.begin();
    for (const int hitter : one.hitters) {
        while (rival != other.hitters.end() && *rival < hitter) count_hitter(*rival++, -1);
        if (rival != other.hitters.end() && *rival == hitter) {
            ++rival;
        } else {
            count_hitter(hitter, 1);
        }
    }
    while (rival != other.hitters.end()) count_hitter(*rival++, -1);

    float targets = 0;
    float target_z_score = 0;
    const auto count_target = [&](int target, float sign) {
        if (target == no_egg || one.target == other.target) return;
        ++differing;
        targets += sign;
        target_z_score += sign * shared_[target].z_score;
    };
    count_target(one.target, 1);
    count_target(other.target, -1);

    const float z_score = shared_[egg].z_score;
    const auto pairs = static_cast<float>(differing);
    return pairs + sharing * (pairs * (1 + z_score * z_score) + hitters * hitters +
                              hitter_z_score * hitter_z_score + targets * targets +
                              target_z_score * target_z_score);
}

}  // namespace unstuck::eggs::search
