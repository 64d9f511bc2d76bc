#include "puzzles/penguin/hunt/test_plan.hpp"

#include <algorithm>

#include "kit/hunt/test_sources.hpp"
#include "puzzles/penguin/hunt/candidates.hpp"
#include "puzzles/penguin/hunt/cases.hpp"
#include "puzzles/penguin/hunt/mistakes.hpp"
#include "puzzles/penguin/hunt/shrink.hpp"

namespace unstuck::penguin {
namespace {

Text describe_tree(std::string_view input) {
    const Survey survey = survey_of(input_of(input));
    const std::string blocks = with_commas(std::ssize(survey.outwards));
    const std::string supports = with_commas(std::ssize(survey.nearest));
    const std::string depth = with_commas(survey.distance[survey.outwards.back()]);
    const auto leaves = std::ranges::count(survey.children, 0);
    const Text shape = leaves == 2 ? Text{"path", "일자형 트리"} : Text{"tree", "트리"};
    return say("a {0} of {1} blocks with {2} supports, of depth {3} from the penguin",
               "블록 {1}개, 지지대 {2}개이고 펭귄을 루트로 한 깊이가 {3}인 {0}", shape, blocks,
               supports, depth);
}

std::optional<int> output_with(Mistake mistake, std::string_view input) {
    return model_output(survey_of(input_of(input)), mistake);
}

std::optional<int> output_with_changes(std::uint64_t changes, std::string_view input) {
    return model_output(survey_of(input_of(input)), RuleChanges<Mistake>(changes));
}

// A star of short paths, each with a support at its end: large, but never deep.
SpeedGuide speed_guide() {
    constexpr int path_blocks = 4;
    SpeedGuide guide{{},
                     {"Walk the tree once, from the penguin, not from every support; and keep the "
                      "visited blocks in an array or a set, not a list.",
                      "지지대마다 탐색하지 말고 펭귄 위치에서 한 번만 탐색하세요. 방문한 블록은 "
                      "리스트가 아니라 배열이나 set에 기록하세요."},
                     {"Read the input with a fast reader, and take from the front of a real queue.",
                      "빠른 입력 방법을 쓰고, 맨 앞에서 꺼낼 때는 큐 자료 구조를 쓰세요."}};
    for (const int supports : {2, 250, 500, 1000, 2000, 4000, 8000, 16'000, 32'000, 64'000}) {
        const int blocks = path_blocks * supports + 1;
        std::string input = formatted("{0} {1} {0}\n", blocks, supports);
        for (int block = 1; block < blocks; ++block)
            input += formatted("{} {}\n", block, std::min(block + supports, blocks));
        guide.steps.push_back({std::move(input),
                               say("{0} blocks", "블록 {0}개", with_commas(blocks)),
                               static_cast<double>(blocks)});
    }
    return guide;
}

}  // namespace

const TestPlan& test_plan() {
    static const TestPlan penguin =
        test_plan_for({.smallest = smallest_trees,
                       .offer_small = offer_small_trees,
                       .offer_large = offer_large_trees,
                       .extremes = extreme_trees,
                       .smaller = smaller_trees,
                       .describe = describe_tree,
                       .mistakes = mistakes_of(known_mistakes, output_with),
                       .variations = {},
                       .model_output = output_with_changes,
                       .speed_guide = speed_guide});
    return penguin;
}

}  // namespace unstuck::penguin
