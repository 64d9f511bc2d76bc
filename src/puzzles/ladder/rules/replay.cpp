// The referee: the rules as stated, sharing nothing with any search.
#include <algorithm>
#include <numeric>
#include <optional>
#include <set>
#include <utility>

#include "base/format.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder {
namespace {

std::optional<Text> objection(const Board& board, const std::set<Rung>& added, Rung rung) {
    if (rung.row < 0 || rung.row >= board.rows()) {
        return say("there is no row {0}", "{0}번 행은 없습니다", rung.row + 1LL);
    }
    if (rung.line < 0 || rung.line >= board.lines() - 1) {
        return say("a rung starts on a line from 1 to {1}, not on {0}",
                   "가로선은 1..{1}번 세로선에서 시작해야 합니다({0}번은 안 됩니다)",
                   rung.line + 1LL, board.lines() - 1);
    }
    const auto taken = [&](int line) {
        const Rung place{rung.row, line};
        return added.contains(place) || std::ranges::binary_search(board.rungs(), place);
    };
    if (taken(rung.line)) {
        return say("there is already a rung at {0} {1}", "({0} {1}) 자리에 이미 가로선이 있습니다",
                   rung.row + 1, rung.line + 1);
    }
    for (const int line : {rung.line - 1, rung.line + 1}) {
        if (!taken(line)) continue;
        return say("rung {0} {1} would touch rung {0} {2}",
                   "가로선({0} {1})이 가로선({0} {2})과 맞닿게 됩니다", rung.row + 1, rung.line + 1,
                   line + 1);
    }
    return std::nullopt;
}

std::vector<int> tokens_at_bottom(const Board& board, const std::set<Rung>& added) {
    std::vector<int> token_on(board.lines());
    std::iota(token_on.begin(), token_on.end(), 0);
    const auto cross = [&](Rung rung) { std::swap(token_on[rung.line], token_on[rung.line + 1]); };
    auto next_added = added.begin();
    for (const Rung& given : board.rungs()) {
        while (next_added != added.end() && *next_added < given) cross(*next_added++);
        cross(given);
    }
    std::for_each(next_added, added.end(), cross);
    return token_on;
}

}  // namespace

Replay replay(const Board& board, std::span<const Rung> added) {
    std::set<Rung> placed;
    for (const Rung& rung : added) {
        if (std::optional<Text> reason = objection(board, placed, rung)) {
            return {static_cast<int>(placed.size()), Foul{placed.size(), *reason}};
        }
        placed.insert(rung);
    }
    const int score = static_cast<int>(placed.size());
    const std::vector<int> token_on = tokens_at_bottom(board, placed);
    for (int line = 0; line < board.lines(); ++line) {
        if (token_on[line] == line) continue;
        return {score, Foul{std::nullopt, say("token {0} ends on line {1}",
                                              "{0}번에서 출발하면 {1}번에 도착합니다",
                                              token_on[line] + 1, line + 1)}};
    }
    return {score};
}

}  // namespace unstuck::ladder
