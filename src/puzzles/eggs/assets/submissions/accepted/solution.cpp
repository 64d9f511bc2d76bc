// Egg breaking: backtracking over the targets, cut off by a count of the hits that are left.
#include <algorithm>
#include <array>
#include <iostream>

namespace {

constexpr int most_eggs = 8;
int count = 0;
int best = 0;
std::array<int, most_eggs> durability;
std::array<int, most_eggs> weight;
std::array<int, most_eggs> heaviest_first;

// No play from this turn on breaks more eggs than this. An egg's own turn costs it at most the
// heaviest other weight. The rest must come from other eggs' turns, and each turn has one target.
int most_that_can_break(int held) {
    std::array<int, most_eggs + 1> needing{};  // how many whole eggs need each number of hits
    int broken = 0;
    int turns = 0;
    for (int egg = 0; egg < count; ++egg) {
        if (durability[egg] <= 0) {
            ++broken;
            continue;
        }
        if (egg >= held) ++turns;
        int left = durability[egg];
        int hits = 0;
        bool has_own_turn = egg >= held;
        for (int rank = 0; rank < count && left > 0; ++rank) {
            const int other = heaviest_first[rank];
            if (other == egg || durability[other] <= 0) continue;
            if (has_own_turn) left -= weight[other];
            has_own_turn = false;
            if (left <= 0 || other < held) continue;
            left -= weight[other];
            ++hits;
        }
        if (left <= 0) ++needing[hits];
    }
    broken += needing[0];
    for (int hits = 1; hits <= turns; ++hits) {  // spend the turns on the cheapest eggs first
        const int taken = std::min(needing[hits], turns / hits);
        broken += taken;
        turns -= taken * hits;
    }
    return broken;
}

void search(int held) {
    const int bound = most_that_can_break(held);
    if (bound <= best) return;
    if (held == count) {  // with no turn left, the bound is the score
        best = bound;
        return;
    }
    bool has_hit = false;
    for (int rank = 0; rank < count && best < bound; ++rank) {
        const int target = heaviest_first[rank];
        if (target == held || durability[held] <= 0 || durability[target] <= 0) continue;
        has_hit = true;
        durability[held] -= weight[target];
        durability[target] -= weight[held];
        search(held + 1);
        durability[held] += weight[target];
        durability[target] += weight[held];
    }
    if (!has_hit) search(held + 1);  // the turn passes
}

}  // namespace

int main() {
    std::cin >> count;
    for (int egg = 0; egg < count; ++egg) std::cin >> durability[egg] >> weight[egg];
    for (int egg = 0; egg < most_eggs; ++egg) heaviest_first[egg] = egg;
    std::stable_sort(heaviest_first.begin(), heaviest_first.end(),
                     [](int one, int other) { return weight[one] > weight[other]; });
    search(0);
    std::cout << best << '\n';
}
