#include "puzzles/eggs/picture/reasons.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/format.hpp"
#include "kit/picture/scene.hpp"
#include "puzzles/eggs/search/counting_bound.hpp"

namespace unstuck::eggs::picture {
namespace {

// If every other egg hits this one, and it hits the heaviest of them.
std::int64_t most_damage(const Tray& tray, int egg) {
    std::int64_t total = 0;
    int heaviest = 0;
    for (int other = 0; other < tray.size(); ++other) {
        if (other == egg) continue;
        total += tray.eggs()[other].weight;
        heaviest = std::max(heaviest, tray.eggs()[other].weight);
    }
    return total + heaviest;
}

std::vector<int> unbreakable_eggs(const Tray& tray) {
    std::vector<int> found;
    for (int egg = 0; egg < tray.size(); ++egg) {
        if (tray.eggs()[egg].durability > most_damage(tray, egg)) found.push_back(egg);
    }
    return found;
}

}  // namespace

Text why_no_more(const Tray& tray, int answer) {
    if (answer == tray.size()) return {"Every egg is broken.", "계란이 모두 깨졌습니다."};
    if (tray.size() == 1)
        return {"A lone egg has nothing to hit.", "계란이 하나뿐이라 칠 상대가 없습니다."};
    if (answer == tray.size() - 1 && search::has_odd_collisions(tray.eggs())) {
        return {
            "Each egg breaks after a fixed number of collisions, and these add up to an odd "
            "number. Every hit is two collisions, so one egg is left over.",
            "계란마다 깨질 때까지 부딪히는 횟수가 정해져 있고 그 합이 홀수입니다. 한 번 칠 때 "
            "두 계란이 함께 부딪히므로 하나는 남습니다."};
    }
    const std::vector<int> tough = unbreakable_eggs(tray);
    if (tray.size() - std::ssize(tough) == answer) {
        return say(
            "There is too little weight to break what is left ({0}). Even if all the others hit "
            "egg {1} and it hits the heaviest, it loses only {2} of its {3}.",
            "남은 계란({0}번)을 깨기에는 무게가 모자랍니다. 다른 계란이 모두 {1}번을 치고 {1}번이 "
            "가장 무거운 계란을 쳐도 내구도 {3} 중 {2}만 줄어듭니다.",
            numbered_list(tough, 8), tough[0] + 1, most_damage(tray, tough[0]),
            tray.eggs()[tough[0]].durability);
    }
    if (search::counting_bound(tray.eggs()) == answer) {
        return say(
            "There is too little weight to break {0}. An egg's own turn costs it at most the "
            "heaviest other weight, and the rest must come from the turns of others, one target "
            "a turn. Even the weakest {1} need more than those turns can deal.",
            "{1}개를 깨기에는 무게가 모자랍니다. 자기 차례에는 많아야 가장 무거운 상대의 무게만큼 "
            "닳고, 나머지는 다른 계란이 쳐 줘야 하는데 한 차례에 하나만 칠 수 있습니다. 가장 약한 "
            "{1}개를 골라도 그만큼 칠 수 없습니다.",
            counted(answer + 1, "egg"), answer + 1);
    }
    return say(
        "No simple count shows it, but the search ruled out every play that breaks {0} or more.",
        "간단한 계산으로는 알 수 없지만, {0}개 이상 깨는 방법이 없음을 탐색으로 확인했습니다.",
        answer + 1);
}

}  // namespace unstuck::eggs::picture
