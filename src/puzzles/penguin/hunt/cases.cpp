#include "puzzles/penguin/hunt/cases.hpp"

#include <cstddef>

#include "base/format.hpp"
#include "puzzles/penguin/hunt/trees.hpp"

namespace unstuck::penguin {
namespace {

constexpr int family_blocks = 3'000;  // past Python's own recursion limit

// Two supports, and up to two more blocks in every role.
std::vector<std::vector<BranchPlan>> smallest_plans() {
    const BranchPlan near{};
    const BranchPlan far{.length = 2};
    const BranchPlan backed{.behind = 1};
    const BranchPlan bare{.has_support = false};
    return {{near, near},          {near, far},
            {near, backed},        {near, near, near},
            {bare, near, near},    {far, far},
            {far, backed},         {backed, backed},
            {far, near, near},     {near, near, far},
            {backed, near, near},  {near, far, bare},
            {near, {.length = 3}}, {near, {.length = 2, .beside = 1}}};
}

// Each is some 4 MB, so each has to end several limits at once.
std::vector<TestCase> largest_trees(Random& random) {
    constexpr int most = official_blocks;
    const IceInput deepest = tree_of({{.length = most - 2}, {}}, random);
    const IceInput star = tree_of(std::vector<BranchPlan>(most - 1), random);
    const IceInput halves =
        tree_of({{.length = most / 2 - 5, .behind = 3}, {.length = most / 2, .beside = 1}}, random);
    const IceInput bush = tree_of({{.length = 9, .has_support = false, .behind = most / 2},
                                   {.length = 40, .beside = most / 2 - 130},
                                   {.length = 41},
                                   {.length = 39}},
                                  random);
    // Many supports, all far, behind which a queue grows long.
    std::vector<BranchPlan> spokes(most / 10 - 1, {.length = 10});
    spokes.push_back({.length = 9});

    return {
        ice_test(deepest,
                 {"the deepest tree: one path of the most blocks", "블록이 가장 많은 일자형 트리"}),
        ice_test(scrambled(star, random), {"the most supports: every block but the penguin's",
                                           "펭귄의 블록 말고는 모두 지지대인 입력"}),
        ice_test(with_penguin_at(scrambled(halves, random), most - 1),
                 {"two very long branches, with the penguin on the last block",
                  "아주 긴 가지가 둘이고 펭귄이 마지막 블록에 있는 입력"}),
        ice_test(scrambled(bush, random), {"the most blocks, nearly all of which can be broken",
                                           "블록이 가장 많고 거의 모두 깰 수 있는 입력"}),
        ice_test(scrambled(tree_of(spokes, random), random),
                 {"tens of thousands of supports, of which one is a little nearer",
                  "지지대 수만 개 중 하나만 조금 더 가까운 입력"}),
    };
}

}  // namespace

std::vector<TestCase> smallest_trees() {
    const Text purpose{"one of the smallest trees", "가장 작은 입력 중 하나"};
    Random random(0);
    std::vector<TestCase> tests;
    for (const std::vector<BranchPlan>& plan : smallest_plans()) {
        const IceInput tree = tree_of(plan, random);
        tests.push_back(ice_test(tree, purpose));
        tests.push_back(ice_test(scrambled(tree, random), purpose));
    }
    return tests;
}

std::vector<TestCase> extreme_trees(Random& random) {
    std::vector<TestCase> tests = largest_trees(random);
    for (std::size_t family = 0; family < generator().families.size(); ++family) {
        tests.push_back(ice_test(
            random_ice(family, family_blocks, random),
            say("a tree of the family {0}", "{0} 유형의 입력", generator().families[family].name)));
    }
    for (const int length : {300, 1'500, 12'000}) {
        const IceInput tree =
            tree_of({{.length = length + 1}, {.length = length}, {.length = 200}}, random);
        tests.push_back(ice_test(scrambled(tree, random),
                                 say("a support at distance {0} is needed",
                                     "거리가 {0}인 지지대가 필요한 입력", with_commas(length))));
    }
    return tests;
}

}  // namespace unstuck::penguin
