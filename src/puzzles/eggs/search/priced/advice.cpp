#include "puzzles/eggs/search/priced/advice.hpp"

#include <algorithm>
#include <utility>

namespace unstuck::eggs::search {
namespace {

// An egg's best target is listed `most_copies` times, and others half as often for each
// `halving_loss` (in eggs) that they lose more.
constexpr int most_copies = 8;
constexpr float halving_loss = 0.001F;
constexpr int most_targets = 32;

}  // namespace

Guide advise(const Branch& branch, const PricedBound& bound, SearchControl& control) {
    const int count = branch.choices.size();
    Guide guide{std::vector<float>(count), std::vector<std::vector<int>>(count),
                std::vector<std::vector<int>>(count)};
    const float halving = 1 + halving_loss * static_cast<float>(bound.unit());
    std::vector<std::pair<std::int32_t, int>> ranked;
    for (int held = 0; held < count; ++held) {
        if (held % 64 == 63 && control.should_stop()) break;
        guide.break_chances[held] = branch.combination.broken_share(held);
        ranked.clear();
        branch.choices.for_each_target(held, [&](int target) {
            ranked.emplace_back(bound.losses()[held * count + target], target);
        });
        const auto kept = std::min<std::size_t>(ranked.size(), most_targets);
        std::ranges::partial_sort(ranked, ranked.begin() + kept);
        for (const auto& [loss, target] : std::span(ranked).first(kept)) {
            const float halvings = static_cast<float>(loss - ranked[0].first) / halving;
            const int copies = most_copies >> static_cast<int>(std::min(8.0F, halvings));
            guide.targets[held].insert(guide.targets[held].end(), copies, target);
            if (target != held)
                guide.hitters[target].insert(guide.hitters[target].end(), copies, held);
        }
    }
    return guide;
}

}  // namespace unstuck::eggs::search
