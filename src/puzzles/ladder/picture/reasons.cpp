#include "puzzles/ladder/picture/reasons.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <set>
#include <string>

#include "base/format.hpp"
#include "puzzles/ladder/rules/permutation.hpp"

namespace unstuck::ladder::picture {
namespace {

constexpr std::chrono::seconds look_past_cap_time{2};

// "(1 -> 3 -> 2) (4)", cut short on a wide board.
std::string listed_cycles(std::span<const int> arrival) {
    constexpr int most_listed = 16;
    std::vector<int> ending(arrival.size());
    for (int line = 0; line < std::ssize(arrival); ++line) ending[arrival[line]] = line;
    std::set<int> listed;
    std::vector<std::string> cycles;
    for (int start = 0; start < std::ssize(arrival); ++start) {
        std::vector<std::string> tokens;
        for (int token = start; listed.insert(token).second; token = ending[token]) {
            tokens.push_back(std::ssize(listed) > most_listed ? "..." : std::to_string(token + 1));
            if (std::ssize(listed) > most_listed) break;
        }
        if (!tokens.empty()) cycles.push_back("(" + joined(tokens, " -> ") + ")");
        if (std::ssize(listed) > most_listed) break;
    }
    return joined(cycles, " ");
}

Text cycle_text(std::span<const int> arrival, int bound) {
    const auto lines = std::ssize(arrival);
    return say(
        "Going from each token to the line where it ends, again and again, makes {1}: {5}. A "
        "right ladder has {0}. A rung swaps two tokens, which splits one cycle or joins two. So "
        "it takes at least {0} - {2} = {3}, and always an {4} number.",
        "도착한 번호에서 다시 출발하기를 되풀이하면 사이클이 {2}개 나옵니다: {5}. 맞는 사다리라면 "
        "{0}개여야 합니다. 가로선 하나는 사이클 하나를 둘로 나누거나 둘을 하나로 합칩니다. 따라서 "
        "적어도 {0} - {2} = {3}개가 필요하고, 개수는 항상 {4}입니다.",
        with_commas(lines), counted(lines - bound, "cycle"), with_commas(lines - bound),
        with_commas(bound), bound % 2 == 0 ? Text{"even", "짝수"} : Text{"odd", "홀수"},
        listed_cycles(arrival));
}

}  // namespace

Solution<Rung> look_past_cap(const Board& board, SearchOptions options, int max_added, int bound) {
    if (max_added == no_cap) return {Outcome::solved(no_plan)};
    // The first count past the cap that has the right parity.
    const int least = bound > max_added ? bound : max_added + 2 - (max_added - bound) % 2;
    if (std::int64_t{board.lines()} * board.rows() > accepted_uncapped_area) {
        return {Outcome::stopped(least, std::nullopt)};
    }
    const auto soon = std::chrono::steady_clock::now() + look_past_cap_time;
    options.deadline = std::min(options.deadline.value_or(soon), soon);
    options.on_progress = nullptr;
    Solution<Rung> solution = solve(board, options, no_cap);
    if (!solution.answer) solution.lower = std::max(solution.lower.value_or(0), least);
    return solution;
}

Text no_plan_text(const Outcome& uncapped, int max_added) {
    if (uncapped.answer == no_plan) {
        return {"It is impossible: no number of rungs makes this ladder right.",
                "가로선을 아무리 추가해도 불가능합니다."};
    }
    if (uncapped.lower == uncapped.upper) {
        return say("It takes {0}, and at most {2} may be added.",
                   "가로선 {1}개가 필요한데 {2}개까지만 추가할 수 있습니다.",
                   counted(*uncapped.upper, "rung"), *uncapped.upper, max_added);
    }
    if (uncapped.upper) {
        return say("It takes from {0} to {1} rungs, and at most {2} may be added.",
                   "가로선이 {0}개에서 {1}개 사이로 필요한데 {2}개까지만 추가할 수 있습니다.",
                   *uncapped.lower, *uncapped.upper, max_added);
    }
    return say("It takes at least {0}, if it can be done at all, and at most {2} may be added.",
               "가능하더라도 가로선이 {1}개 이상 필요한데 {2}개까지만 추가할 수 있습니다.",
               counted(*uncapped.lower, "rung"), with_commas(*uncapped.lower), max_added);
}

std::vector<Text> why_no_fewer(std::span<const int> arrival, const Outcome& uncapped) {
    const int bound = cycle_bound(arrival);
    if (bound == 0) {
        return {{"Every token already ends on its own line.", "이미 모두 제자리에 도착합니다."}};
    }
    std::vector<Text> reasons{cycle_text(arrival, bound)};
    if (uncapped.answer == no_plan) {
        reasons.push_back(
            {"But the free places are too few or in the wrong spots: the search "
             "ruled out every way to fill them.",
             "하지만 빈자리가 모자라거나 위치가 맞지 않습니다. 어떻게 채워도 안 된다는 "
             "것을 탐색으로 확인했습니다."});
    } else if (uncapped.lower > bound) {
        reasons.push_back(
            say("The free places do not allow so few: the search ruled out every "
                "plan with fewer than {0}.",
                "하지만 빈자리의 위치 때문에 그 개수로는 안 됩니다. {0}개보다 적은 "
                "풀이가 없음을 탐색으로 확인했습니다.",
                *uncapped.lower));
    }
    return reasons;
}

}  // namespace unstuck::ladder::picture
