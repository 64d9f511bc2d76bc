// Egg breaking: backtracking over the targets, cut off by a count of the hits that are left.
// 계란으로 계란치기: 칠 계란을 고르는 백트래킹. 남은 차례의 수로 가지치기한다.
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
// 이 차례부터 어떻게 쳐도 이보다 많이 깰 수는 없다. 자기 차례에는 많아야 가장 무거운 상대의
// 무게만큼 깎이고, 나머지는 다른 계란이 쳐 줘야 하는데 한 차례에 하나만 칠 수 있다.
int most_that_can_break(int held) {
    // How many whole eggs need each number of hits.
    // 맞아야 하는 횟수별로 센, 깨지지 않은 계란의 수.
    std::array<int, most_eggs + 1> needing{};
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
    // Spend the turns on the cheapest eggs first.
    // 적게 맞고도 깨지는 계란부터 차례를 나눠 준다.
    for (int hits = 1; hits <= turns; ++hits) {
        const int taken = std::min(needing[hits], turns / hits);
        broken += taken;
        turns -= taken * hits;
    }
    return broken;
}

void search(int held) {
    const int bound = most_that_can_break(held);
    if (bound <= best) return;
    // With no turn left, the bound is the score.
    // 남은 차례가 없으면 상한이 곧 점수다.
    if (held == count) {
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
    // The turn passes.
    // 치지 못했어도 다음 계란으로 넘어간다.
    if (!has_hit) search(held + 1);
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
