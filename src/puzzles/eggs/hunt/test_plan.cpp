#include "puzzles/eggs/hunt/test_plan.hpp"

#include <algorithm>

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

}  // namespace

const TestPlan& test_plan() {
    static const TestPlan eggs =
        test_plan_for({.smallest = smallest_trays,
                       .offer_small = offer_small_trays,
                       .offer_large = offer_large_trays,
                       .extremes = extreme_trays,
                       .smaller = smaller_trays,
                       .describe = describe_tray,
                       .mistakes = mistakes_of(known_mistakes, output_with)});
    return eggs;
}

}  // namespace unstuck::eggs
