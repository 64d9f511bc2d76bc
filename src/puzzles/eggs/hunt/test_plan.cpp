#include "puzzles/eggs/hunt/test_plan.hpp"

#include <algorithm>
#include <cmath>

#include "kit/hunt/test_sources.hpp"
#include "puzzles/eggs/hunt/candidates.hpp"
#include "puzzles/eggs/hunt/cases.hpp"
#include "puzzles/eggs/hunt/mistakes.hpp"
#include "puzzles/eggs/hunt/shrink.hpp"

namespace unstuck::eggs {
namespace {

Text describe_tray(std::string_view input) {
    const Tray tray = parse(input);
    return say("{0} with durability up to {2} and weight up to {3}",
               "내구도 {2} 이하, 무게 {3} 이하인 계란 {1}개", counted(tray.size(), "egg"),
               tray.size(), std::ranges::max(tray.eggs(), {}, &Egg::durability).durability,
               std::ranges::max(tray.eggs(), {}, &Egg::weight).weight);
}

std::optional<int> output_with(Mistake mistake, std::string_view input) {
    return model_output(parse(input).eggs(), mistake);
}

std::optional<int> output_with_changes(std::uint64_t changes, std::string_view input) {
    return model_output(parse(input).eggs(), RuleChanges<Mistake>(changes), starting_value);
}

// Where nothing breaks, each of N turns has N - 1 targets.
SpeedGuide speed_guide() {
    SpeedGuide guide{{},
                     {"Try each of the other eggs once a turn, and take the turns in order: do not "
                      "go through orders of the eggs.",
                      "차례는 왼쪽부터 정해져 있습니다. 계란의 순서를 바꿔 보지 말고, 차례마다 칠 "
                      "계란만 하나씩 고르세요."},
                     {"Make each step cheaper: undo a hit instead of copying the eggs, and count "
                      "the broken ones as you go. Then stop where that count plus two for each "
                      "turn left cannot beat the best.",
                      "한 단계의 비용을 줄이세요. 계란 배열을 복사하지 말고 친 것을 되돌리고, 깨진 "
                      "개수는 인자로 넘기세요. 그 개수에 남은 차례마다 2를 더해도 최댓값을 넘지 "
                      "못하면 가지치기할 수 있습니다."}};
    for (const int count : {2, 5, 6, 7, official_eggs}) {
        guide.steps.push_back({tray_test(std::vector<Egg>(count, {official_value, 1})).input,
                               say("{0} eggs", "계란 {0}개", count), std::pow(count - 1, count)});
    }
    return guide;
}

}  // namespace

const TestPlan& test_plan() {
    static const TestPlan eggs =
        test_plan_for({.smallest = smallest_trays,
                       .offer_small = offer_small_trays,
                       .offer_large = offer_large_trays,
                       .extremes = extreme_trays,
                       .smaller = smaller_trays,
                       .describe = describe_tray,
                       .mistakes = mistakes_of(known_mistakes, output_with),
                       .variations = bits_of(variations),
                       .model_output = output_with_changes,
                       .speed_guide = speed_guide});
    return eggs;
}

}  // namespace unstuck::eggs
