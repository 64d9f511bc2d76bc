#include "puzzles/eggs/hunt/examiner.hpp"

#include <algorithm>

#include "puzzles/eggs/hunt/cases.hpp"
#include "puzzles/eggs/hunt/mistakes.hpp"
#include "puzzles/eggs/hunt/shrink.hpp"
#include "puzzles/eggs/hunt/sift.hpp"
#include "puzzles/hunt.hpp"

namespace unstuck::eggs {
namespace {

Text describe_tray(std::string_view input) {
    const Tray tray = parse(input);
    return say("{0} with durability up to {2} and weight up to {3}",
               "내구도 {2} 이하, 무게 {3} 이하인 계란 {1}개", counted(tray.size(), "egg"),
               tray.size(), std::ranges::max(tray.eggs(), {}, &Egg::durability).durability,
               std::ranges::max(tray.eggs(), {}, &Egg::weight).weight);
}

std::optional<int> output_with(Slip slip, std::string_view input) {
    return misplay(parse(input).eggs(), slip);
}

}  // namespace

const Examiner& examiner() {
    static const Examiner eggs = examiner_for({.smallest = smallest_trays,
                                               .sift_small = sift_small_trays,
                                               .sift_large = sift_large_trays,
                                               .extremes = extreme_trays,
                                               .smaller = smaller_trays,
                                               .describe = describe_tray,
                                               .mistakes = mistakes_of(known_slips, output_with)});
    return eggs;
}

}  // namespace unstuck::eggs
