// Only two supports decide the answer, so the goal is to put them everywhere: first and last by
// number and in the input, tied and not, on every shape of branch.
#include "puzzles/penguin/hunt/candidates.hpp"

#include <algorithm>
#include <vector>

#include "puzzles/penguin/hunt/mistakes.hpp"
#include "puzzles/penguin/hunt/survey.hpp"
#include "puzzles/penguin/hunt/trees.hpp"

namespace unstuck::penguin {
namespace {

constexpr int small_trees = 2'500;
constexpr int trees_an_effort = 500;
constexpr int most_small_branches = 5;
constexpr int crowds_an_effort = 60;
// Numbers from here on fit no byte, and Java and Python no longer share their objects.
constexpr int large_number = 257;

constexpr CoverageGoal number_goal{"of {0} supports, just {1} and {2} give the best plan",
                                   "지지대 {0}개 중 {1}번과 {2}번을 남겨야만 하는 입력", 4};
constexpr CoverageGoal order_goal{
    "of {0} branches in input order, just {1} and {2} give the best plan",
    "입력 순서로 가지 {0}개 중 {1}번째와 {2}번째를 남겨야만 하는 입력", 4};
constexpr CoverageGoal depth_goal{"the nearest supports are at distances {0} and {1}",
                                  "가장 가까운 두 지지대의 거리가 {0}, {1}인 입력", 2};
constexpr CoverageGoal tie_goal{"{0} supports are equally near, and {1} more come a step later",
                                "지지대 {0}개가 똑같이 가깝고 {1}개는 한 칸 더 먼 입력", 4};
constexpr CoverageGoal shape_goal{
    "the two branches to keep have a particular mix of forks and ice behind",
    "남길 두 가지에 곁가지와 지지대 뒤의 얼음이 여러 모양으로 달린 입력", 4, 2};
constexpr CoverageGoal bare_goal{"{0} branches hold no support",
                                 "지지대가 없는 가지가 {0}개인 입력", 4};
constexpr CoverageGoal role_goal{
    "the first or last ordinary block is the penguin's, on a kept path, or spare",
    "첫 일반 블록이나 마지막 블록이 펭귄의 블록, 남길 경로, 깰 블록인 입력", 4, 2};
constexpr CoverageGoal many_goal{"of ten or more supports, the first or the last is needed",
                                 "열 개가 넘는 지지대 중 처음이나 마지막 것이 필요한 입력", 6, 2};
constexpr CoverageGoal crowd_goal{"of hundreds of supports, two with large numbers are needed",
                                  "지지대 수백 개 중 번호가 큰 두 개가 필요한 입력", 8};

// Bit 0: ice behind the support. Bit 1: a fork on the way to it.
int branch_shape(const Survey& survey, int support) {
    bool has_fork = false;
    for (int block = survey.parent[support]; survey.distance[block] > 0;
         block = survey.parent[block]) {
        has_fork = has_fork || survey.children[block] > 1;
    }
    return (survey.children[support] > 0 ? 1 : 0) + (has_fork ? 2 : 0);
}

// 0 for a block that can be broken, 1 for one on a kept path, 2 for the penguin's.
int role_of(const Survey& survey, int wanted) {
    for (const int support : {survey.nearest[0], survey.nearest[1]}) {
        for (int block = support; survey.distance[block] > 0; block = survey.parent[block]) {
            if (block == wanted) return 1;
        }
    }
    return survey.distance[wanted] == 0 ? 2 : 0;
}

int supports_at(const Survey& survey, int distance) {
    return static_cast<int>(std::ranges::count(survey.nearest, distance,
                                               [&](int block) { return survey.distance[block]; }));
}

void add_unique_pair_features(const Survey& survey, std::vector<Feature>& features) {
    const int supports = static_cast<int>(survey.nearest.size());
    const int branches = static_cast<int>(survey.branches.size());
    const int first = survey.nearest[0];
    const int second = survey.nearest[1];
    if (supports > 2 && survey.distance[survey.nearest[2]] == survey.distance[second]) return;

    features.push_back({&shape_goal, {branch_shape(survey, first), branch_shape(survey, second)}});
    if (branches <= most_small_branches) {
        features.push_back({&number_goal, {supports, first + 1, second + 1}});
        features.push_back(
            {&order_goal, {branches, survey.branch_of[first] + 1, survey.branch_of[second] + 1}});
    }
    if (std::min(first, second) >= large_number) {
        const bool are_far_apart = survey.distance[second] > survey.distance[first] + 2;
        features.push_back({&crowd_goal, {branch_shape(survey, first), are_far_apart ? 1 : 0}});
    }
    for (const int support : {first, second}) {
        if (supports < 10 || (support != 0 && support != supports - 1)) continue;
        features.push_back({&many_goal, {support == 0 ? 0 : 1, support == first ? 0 : 1}});
    }
}

std::vector<Feature> features_of(const Survey& survey) {
    const int supports = static_cast<int>(survey.nearest.size());
    const int last_block = static_cast<int>(survey.outwards.size()) - 1;
    const int nearest = survey.distance[survey.nearest[0]];
    std::vector<Feature> features{
        {&depth_goal, {nearest, survey.distance[survey.nearest[1]]}},
        {&tie_goal, {supports_at(survey, nearest), supports_at(survey, nearest + 1)}},
        {&bare_goal, {static_cast<int>(survey.branches.size()) - supports}},
        {&role_goal, {role_of(survey, supports), role_of(survey, last_block)}},
    };
    add_unique_pair_features(survey, features);
    return features;
}

void offer_tree(TestSelector& selector, const IceInput& input, int group) {
    const Survey survey = survey_of(input);
    const int answer = static_cast<int>(input.links.size()) - survey.distance[survey.nearest[0]] -
                       survey.distance[survey.nearest[1]];
    std::vector<Feature> features = features_of(survey);
    add_exposed(features, selector, group, known_mistakes, answer,
                [&](Mistake mistake) { return model_output(survey, mistake); });
    if (selector.wants_any(features)) selector.add(ice_test(input), features);
}

std::vector<BranchPlan> random_branches(int branches, int most_length, Random& random) {
    const auto spare_ice = [&] {
        return random.percent(30) ? random.between(1, most_length / 2) : 0;
    };
    std::vector<BranchPlan> plans(branches);
    for (int index = 0; index < branches; ++index) {
        plans[index] = {.length = random.between(1, most_length),
                        .has_support = index < 2 || random.percent(80),
                        .behind = spare_ice(),
                        .beside = spare_ice()};
    }
    random.shuffle(plans);
    return plans;
}

IceInput random_tree(int branches, int most_length, Random& random) {
    const IceInput tree = tree_of(random_branches(branches, most_length, random), random);
    return random.percent(90) ? scrambled(tree, random) : tree;
}

// Two branches that decide the answer, numbered after a crowd of longer ones.
IceInput crowded_tree(Random& random) {
    constexpr int most_length = 6;
    std::vector<BranchPlan> plans(large_number, {.length = most_length + 1});
    for (BranchPlan plan : random_branches(2, most_length, random)) {
        plan.behind = random.below(2);
        plan.beside = random.below(2);
        plans.push_back(plan);
    }
    return tree_of(plans, random);
}

}  // namespace

void offer_small_trees(TestSelector& selector, Random& random) {
    for (int tree = 0; tree < small_trees; ++tree) {
        const int branches = random.between(2, most_small_branches);
        const int most_length = random.between(2, 5);
        offer_tree(selector, random_tree(branches, most_length, random), branches > 3 ? 1 : 0);
    }
}

void offer_large_trees(TestSelector& selector, Random& random, int effort) {
    for (int tree = 0; tree < effort * trees_an_effort; ++tree) {
        const int branches = random.between(2, 16);
        offer_tree(selector, random_tree(branches, 14, random), 2);
    }
    for (int tree = 0; tree < effort * crowds_an_effort; ++tree) {
        offer_tree(selector, crowded_tree(random), 2);
    }
}

}  // namespace unstuck::penguin
