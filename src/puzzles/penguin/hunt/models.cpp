#include "puzzles/penguin/hunt/models.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace unstuck::penguin {
namespace {

bool passes_for_support(const Survey& survey, int block, Mistake mistake) {
    const int supports = static_cast<int>(survey.nearest.size());
    const bool is_leaf = survey.children[block] == 0;
    switch (mistake) {
        case Mistake::first_support_missed:
            return block > 0 && block < supports;
        case Mistake::last_support_missed:
            return block < supports - 1;
        case Mistake::one_support_too_many:
            return block <= supports;
        case Mistake::lowest_two_numbers:
            return block < 2;
        case Mistake::leaves_are_supports:
            return is_leaf;
        case Mistake::only_leaf_supports:
            return block < supports && is_leaf;
        default:
            return block < supports;
    }
}

// The distances that the program collects, with the two that it keeps in front.
std::vector<int> distances_found(const Survey& survey, Mistake mistake) {
    std::vector<int> found = survey.outwards;
    std::erase_if(found, [&](int block) { return !passes_for_support(survey, block, mistake); });
    const bool depth_first =
        mistake == Mistake::first_two_found || mistake == Mistake::last_two_found;
    if (depth_first)
        std::ranges::sort(found, {}, [&](int block) { return survey.branch_of[block]; });

    std::vector<int> distances;
    distances.reserve(found.size());
    for (const int block : found) {
        // The walk steps into the first branch, back onto the penguin, and on from there.
        const bool has_detour =
            mistake == Mistake::penguin_not_marked && survey.branch_of[block] > 0;
        distances.push_back(survey.distance[block] + (has_detour ? 2 : 0));
    }
    if (!depth_first) std::ranges::sort(distances);
    if (mistake == Mistake::farthest_two || mistake == Mistake::last_two_found)
        std::ranges::reverse(distances);
    if (mistake == Mistake::equal_depths_merged) {
        distances.erase(std::ranges::unique(distances).begin(), distances.end());
    }
    return distances;
}

int blocks_in_nearest_branch(const Survey& survey, std::size_t rank) {
    return survey.branches[survey.branch_of[survey.nearest[rank]]].blocks;
}

int blocks_kept(const Survey& survey, const std::vector<int>& distances, Mistake mistake) {
    const int rightly = 1 + distances[0] + distances[1];
    switch (mistake) {
        case Mistake::penguin_not_subtracted:
            return rightly - 1;
        case Mistake::penguin_subtracted_twice:
            return rightly + 1;
        case Mistake::depth_one_too_high:
            return rightly + 2;
        case Mistake::depth_one_too_low:
            return rightly - 2;
        case Mistake::whole_branches_kept:
            return 1 + blocks_in_nearest_branch(survey, 0) + blocks_in_nearest_branch(survey, 1);
        case Mistake::nearest_counted_twice:
            return 1 + 2 * distances[0];
        case Mistake::no_visited_mark:  // a step back and forth reaches the nearest support again
            return std::min(rightly, 1 + 2 * distances[0] + 2);
        case Mistake::one_support:
            return 1 + distances[0];
        case Mistake::all_supports:
            return std::accumulate(distances.begin(), distances.end(), 1);
        default:
            return rightly;
    }
}

}  // namespace

std::optional<int> model_output(const Survey& survey, Mistake mistake) {
    const std::vector<int> distances = distances_found(survey, mistake);
    if (distances.size() < 2) return std::nullopt;
    return static_cast<int>(survey.outwards.size()) - blocks_kept(survey, distances, mistake);
}

}  // namespace unstuck::penguin
