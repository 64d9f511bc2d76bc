#include "puzzles/eggs/hunt/shrink.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "kit/hunt/test_sources.hpp"
#include "puzzles/eggs/hunt/cases.hpp"

namespace unstuck::eggs {
namespace {

using Eggs = std::vector<Egg>;
using Steps = std::vector<std::string>;

Eggs without_egg(Eggs eggs, std::size_t egg) {
    eggs.erase(eggs.begin() + static_cast<std::ptrdiff_t>(egg));
    return eggs;
}

// Two eggs that break each other can often go only together.
void drop_eggs(const Eggs& eggs, Steps& steps) {
    for (std::size_t second = 0; eggs.size() > 2 && second < eggs.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            steps.push_back(tray_text(without_egg(without_egg(eggs, second), first)));
        }
    }
    for (std::size_t egg = 0; eggs.size() > 1 && egg < eggs.size(); ++egg) {
        steps.push_back(tray_text(without_egg(eggs, egg)));
    }
}

// An egg goes, and another keeps the damage of a hit with it.
void absorb_eggs(const Eggs& eggs, Steps& steps) {
    for (std::size_t gone = 0; gone < eggs.size(); ++gone) {
        for (std::size_t other = 0; other < eggs.size(); ++other) {
            Eggs worn = eggs;
            worn[other].durability -= eggs[gone].weight;
            if (other == gone || worn[other].durability < 1) continue;
            steps.push_back(tray_text(without_egg(worn, gone)));
        }
    }
}

template <class Lower>
void lower_all(Eggs eggs, Steps& steps, Lower lower) {
    for (Egg& egg : eggs)
        egg = {std::max(1, lower(egg.durability)), std::max(1, lower(egg.weight))};
    steps.push_back(tray_text(eggs));
}

// Values matter only against each other, so they often have to fall together.
void scale_down(const Eggs& eggs, Steps& steps) {
    for (const int divisor : {100, 30, 10, 5, 3, 2}) {
        lower_all(eggs, steps, [&](int value) { return (value + divisor / 2) / divisor; });
    }
    lower_all(eggs, steps, [](int value) { return value * 3 / 4; });
    lower_all(eggs, steps, [](int value) { return value - 1; });
}

void lower_one(const Eggs& eggs, Steps& steps, int (*lower)(int)) {
    for (std::size_t egg = 0; egg < eggs.size(); ++egg) {
        for (int Egg::* const value : {&Egg::durability, &Egg::weight}) {
            Eggs lowered = eggs;
            lowered[egg].*value = std::max(1, lower(eggs[egg].*value));
            steps.push_back(tray_text(lowered));
        }
    }
}

// Keeps a hit exact: a weight falls, and with it the durability that it wears down.
void lower_pairs(const Eggs& eggs, Steps& steps) {
    for (std::size_t hitter = 0; hitter < eggs.size(); ++hitter) {
        for (std::size_t egg = 0; egg < eggs.size(); ++egg) {
            const int fall = std::min(eggs[hitter].weight, eggs[egg].durability) / 2;
            Eggs lowered = eggs;
            lowered[hitter].weight -= fall;
            lowered[egg].durability -= fall;
            if (egg != hitter) steps.push_back(tray_text(lowered));
        }
    }
}

}  // namespace

std::vector<std::string> smaller_trays(std::string_view input) {
    const Eggs eggs = parse(input).eggs();
    Steps steps;
    drop_eggs(eggs, steps);
    scale_down(eggs, steps);
    absorb_eggs(eggs, steps);
    lower_one(eggs, steps, [](int /*value*/) { return 1; });
    lower_one(eggs, steps, [](int value) { return value / 2; });
    lower_pairs(eggs, steps);
    lower_one(eggs, steps, [](int value) { return value - 1 - value / 8; });
    return distinct_steps(std::move(steps), tray_text(eggs));
}

}  // namespace unstuck::eggs
