#include "puzzles/eggs/search/priced/split.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace unstuck::eggs::search {
namespace {

constexpr float least_fate_doubt = 0.1F;
constexpr double weight_power = 3;

// The egg whose fate is most in doubt, if any is much in doubt.
int doubtful_egg(const Branch& branch) {
    int chosen = no_egg;
    float most_doubt = least_fate_doubt;
    for (int egg = 0; egg < branch.choices.size(); ++egg) {
        if (branch.choices.fate(egg) != Fate::open) continue;
        const float share = branch.combination.broken_share(egg);
        const float doubt = std::min(share, 1 - share);
        if (doubt <= most_doubt) continue;
        chosen = egg;
        most_doubt = doubt;
    }
    return chosen;
}

// Heavy eggs come first: they are the hardest to replace, so deciding on them moves the bound most.
std::optional<Hit> doubtful_hit(std::span<const Egg> eggs, const Branch& branch) {
    std::optional<Hit> chosen;
    double best_score = -1;
    std::vector<float> shares(eggs.size());
    for (int held = 0; held < branch.choices.size(); ++held) {
        if (branch.choices.options(held) < 2) continue;
        std::ranges::fill(shares, 0);
        for (const ConvexCombination::Part& part : branch.combination.parts(held)) {
            shares[part.pattern.target == no_egg ? held : part.pattern.target] += part.share;
        }
        branch.choices.for_each_target(held, [&](int target) {
            if (shares[target] <= 0 && chosen) return;
            const double doubt = 0.001 + std::min(1.0 * shares[target], 1.2 * (1 - shares[target]));
            const double score =
                doubt * std::pow(eggs[held].weight + eggs[target].weight, weight_power);
            if (chosen && score <= best_score) return;
            chosen = Hit{held, target};
            best_score = score;
        });
    }
    return chosen;
}

}  // namespace

std::optional<Branch> split(std::span<const Egg> eggs, Branch& branch) {
    const std::optional<Hit> hit = doubtful_hit(eggs, branch);
    if (!hit) return std::nullopt;
    branch.narrowed = true;
    Branch other = branch;
    if (const int egg = doubtful_egg(branch); egg != no_egg) {
        const bool likely = branch.combination.broken_share(egg) >= 0.5F;
        branch.choices.set_fate(egg, likely ? Fate::breaks : Fate::survives);
        other.choices.set_fate(egg, likely ? Fate::survives : Fate::breaks);
    } else {
        branch.choices.for_each_target(hit->held, [&](int target) {
            (target == hit->target ? other : branch).choices.ban(hit->held, target);
        });
    }
    return other;
}

}  // namespace unstuck::eggs::search
