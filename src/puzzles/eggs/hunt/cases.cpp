#include "puzzles/eggs/hunt/cases.hpp"

#include <cstddef>
#include <utility>

#include "base/format.hpp"
#include "puzzles/eggs/families.hpp"
#include "puzzles/eggs/hunt/best_plays.hpp"

namespace unstuck::eggs {
namespace {

std::vector<Egg> full_tray_of(Egg egg) {
    std::vector<Egg> eggs(official_eggs, egg);
    return eggs;
}

// Eggs come off the end until the search is short, since a few slow tests are enough.
TestCase family_test(std::size_t family, Random& random) {
    std::vector<Egg> eggs = random_eggs(family, official_eggs, random);
    while (!best_play_stats(eggs, most_tiny_calls)) eggs.pop_back();
    return tray_test(eggs, say("a tray of the family {0}", "{0} 유형의 입력",
                               generator().families[family].name));
}

// One heavy egg breaks whatever it meets, and is broken by just enough hits, or one too few.
TestCase anvil_test(int anvil, int spare_durability) {
    constexpr int weight = official_value / official_eggs;
    std::vector<Egg> eggs = full_tray_of({weight + 1, weight});
    eggs[anvil] = {weight * (official_eggs - 1) + spare_durability, official_value};
    return tray_test(eggs, say("egg {0} can take a hit from every other egg",
                               "{0}번 계란이 다른 모든 계란과 부딪힐 수 있는 입력", anvil + 1));
}

// Nothing breaks until the last turn, and then only if every egg has hit the same one.
std::vector<Egg> needle_in_full_search() {
    std::vector<Egg> eggs = full_tray_of({official_value, 1});
    eggs.back().durability = official_eggs;
    return eggs;
}

}  // namespace

std::string tray_text(const std::vector<Egg>& eggs) {
    NumberWriter out;
    write_eggs(eggs, out);
    return out.take();
}

TestCase tray_test(const std::vector<Egg>& eggs, Text purpose, Cost cost) {
    return {tray_text(eggs), *solve(Tray(eggs)).answer, std::move(purpose), cost};
}

std::vector<TestCase> smallest_trays() {
    const Text purpose{"one of the smallest trays", "가장 작은 입력 중 하나"};
    std::vector<TestCase> tests{tray_test({{1, 1}}, purpose)};
    for (int bits = 0; bits < 16; ++bits) {
        const auto value = [&](int bit) { return 1 + (bits >> bit & 1); };
        tests.push_back(tray_test({{value(0), value(1)}, {value(2), value(3)}}, purpose));
    }
    for (int digits = 0; digits < 27; ++digits) {
        const std::vector<Egg> eggs{
            {1 + digits % 3, 1}, {1 + digits / 3 % 3, 1}, {1 + digits / 9, 1}};
        tests.push_back(tray_test(eggs, purpose));
    }
    return tests;
}

std::vector<TestCase> extreme_trays(Random& random) {
    constexpr int top = official_value;
    const Text limits{"values at the ends of their range", "값이 범위의 양 끝에 있는 입력"};
    std::vector<TestCase> tests{
        tray_test({{top, top}}, limits),
        tray_test({{top, top - 1}, {top, top}}, limits),
        tray_test(full_tray_of({1, 1}), limits),
        tray_test(full_tray_of({1, top}), limits),
        tray_test(full_tray_of({top, top}), limits),
        anvil_test(0, 0),
        anvil_test(official_eggs - 1, 0),
        anvil_test(random.below(official_eggs), 1),
        tray_test(
            full_tray_of({top, 1}),
            {"the longest search: no egg ever breaks", "아무것도 깨지지 않아 탐색이 가장 긴 입력"},
            Cost::slow_search),
        tray_test(needle_in_full_search(),
                  {"the longest search, in which only the last few plays break an egg",
                   "탐색이 가장 길고 마지막 몇 경우에만 계란이 깨지는 입력"},
                  Cost::slow_search),
    };
    for (std::size_t family = 0; family < generator().families.size(); ++family) {
        tests.push_back(family_test(family, random));
    }
    return tests;
}

}  // namespace unstuck::eggs
