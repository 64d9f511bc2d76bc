#include "puzzles/eggs/hunt/planting.hpp"

#include <algorithm>
#include <numeric>

namespace unstuck::eggs {

std::vector<Egg> planted_tray(int count, Random& random) {
    // With few targets most eggs break at their first blow, which keeps a learner's search short.
    std::vector<int> targets(count);
    std::iota(targets.begin(), targets.end(), 0);
    random.shuffle(targets);
    targets.resize(random.between(2, 4));

    std::vector<Hit> hits;
    std::vector<int> blows(count, 1);
    for (int held = 0; held < count; ++held) {
        int target = held;
        while (target == held) target = random.pick(targets);
        hits.push_back({held, target});
        ++blows[target];
    }

    const int most_blows = std::ranges::max(blows);
    const int heaviest = official_value / most_blows;
    std::vector<Egg> eggs(count);
    for (Egg& egg : eggs) egg = {0, heaviest - random.below(heaviest / most_blows + 1)};
    for (const auto& [held, target] : hits) {
        eggs[held].durability += eggs[target].weight;
        eggs[target].durability += eggs[held].weight;
    }
    return eggs;
}

}  // namespace unstuck::eggs
