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

}  // namespace

const TestPlan& test_plan() {
    static const TestPlan penguin =
        test_plan_for({.smallest = smallest_trees,
                       .offer_small = offer_small_trees,
                       .offer_large = offer_large_trees,
                       .extremes = extreme_trees,
                       .smaller = smaller_trees,
                       .describe = describe_tree,
                       .mistakes = mistakes_of(known_mistakes, output_with)});
    return penguin;
}

}  // namespace unstuck::penguin
