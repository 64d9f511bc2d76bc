#include "puzzles/penguin/hunt/models.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace unstuck::penguin {
namespace {

bool passes_for_support(const Survey& survey, int block, RuleChanges<Mistake> changes) {
    const int supports = static_cast<int>(survey.nearest.size());
    const bool is_leaf = survey.children[block] == 0;
    if (changes.has(Mistake::lowest_two_numbers)) return block < 2;
    if (changes.has(Mistake::leaves_are_supports)) return is_leaf;
    if (changes.has(Mistake::only_leaf_supports) && !is_leaf) return false;
    if (changes.has(Mistake::first_support_missed) && block == 0) return false;
    if (changes.has(Mistake::last_support_missed)) return block < supports - 1;
    return block < supports + (changes.has(Mistake::one_support_too_many) ? 1 : 0);
}

// The distances that the program collects, with the two that it keeps in front.
std::vector<int> distances_found(const Survey& survey, RuleChanges<Mistake> changes) {
    std::vector<int> found = survey.outwards;
    std::erase_if(found, [&](int block) { return !passes_for_support(survey, block, changes); });
    const bool depth_first =
        changes.has(Mistake::first_two_found) || changes.has(Mistake::last_two_found);
    if (depth_first)
        std::ranges::sort(found, {}, [&](int block) { return survey.branch_of[block]; });

    std::vector<int> distances;
    distances.reserve(found.size());
    for (const int block : found) {
        // The walk steps into the first branch, back onto the penguin, and on from there.
        const bool has_detour =
            changes.has(Mistake::penguin_not_marked) && survey.branch_of[block] > 0;
        distances.push_back(survey.distance[block] + (has_detour ? 2 : 0));
    }
    if (!depth_first) std::ranges::sort(distances);
    if (changes.has(Mistake::farthest_two) || changes.has(Mistake::last_two_found))
        std::ranges::reverse(distances);
    if (changes.has(Mistake::equal_depths_merged)) {
        distances.erase(std::ranges::unique(distances).begin(), distances.end());
    }
    return distances;
}

int blocks_in_nearest_branch(const Survey& survey, std::size_t rank) {
    return survey.branches[survey.branch_of[survey.nearest[rank]]].blocks;
}

int path_blocks(const Survey& survey, const std::vector<int>& distances,
                RuleChanges<Mistake> changes) {
    if (changes.has(Mistake::whole_branches_kept))
        return blocks_in_nearest_branch(survey, 0) + blocks_in_nearest_branch(survey, 1);
    if (changes.has(Mistake::nearest_counted_twice)) return 2 * distances[0];
    // A step back and forth reaches the nearest support again.
    if (changes.has(Mistake::no_visited_mark))
        return distances[0] + std::min(distances[1], distances[0] + 2);
    if (changes.has(Mistake::one_support)) return distances[0];
    if (changes.has(Mistake::all_supports))
        return std::accumulate(distances.begin(), distances.end(), 0);
    return distances[0] + distances[1];
}

int blocks_kept(const Survey& survey, const std::vector<int>& distances,
                RuleChanges<Mistake> changes) {
    int kept = 1 + path_blocks(survey, distances, changes);
    if (changes.has(Mistake::penguin_not_subtracted)) kept -= 1;
    if (changes.has(Mistake::penguin_subtracted_twice)) kept += 1;
    if (changes.has(Mistake::depth_one_too_high)) kept += 2;
    if (changes.has(Mistake::depth_one_too_low)) kept -= 2;
    return kept;
}

}  // namespace

std::optional<int> model_output(const Survey& survey, RuleChanges<Mistake> changes) {
    const std::vector<int> distances = distances_found(survey, changes);
    if (distances.size() < 2) return std::nullopt;
    return static_cast<int>(survey.outwards.size()) - blocks_kept(survey, distances, changes);
}

}  // namespace unstuck::penguin
