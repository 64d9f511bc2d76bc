#include "puzzles/ladder/picture/descent.hpp"

#include <algorithm>
#include <utility>

namespace unstuck::ladder::picture {

std::vector<int> Descent::strays_to_trace() const {
    constexpr std::size_t most_traced = 3;
    std::vector<int> strays;
    for (int line = 0; line < std::ssize(arrival); ++line) {
        if (arrival[line] != line) strays.push_back(line);
        if (strays.size() > most_traced) return {strays.front()};
    }
    return strays;
}

int Descent::tokens_home() const {
    int home = 0;
    for (int line = 0; line < std::ssize(arrival); ++line) home += arrival[line] == line ? 1 : 0;
    return home;
}

Descent descend(const Board& board, const Window& window, std::span<const Rung> added) {
    Descent descent{{added.begin(), added.end()}, {}, identity_permutation(board.lines())};
    std::ranges::sort(descent.added);
    Permutation& tokens = descent.arrival;

    std::span<const Rung> given = board.rungs();
    std::span<const Rung> extra = descent.added;
    const auto descend_to = [&](int row, int y) {
        while (!given.empty() || !extra.empty()) {
            auto& next = extra.empty() || (!given.empty() && given[0] < extra[0]) ? given : extra;
            if (next[0].row >= row) break;
            std::swap(tokens[next[0].line], tokens[next[0].line + 1]);
            next = next.subspan(1);
        }
        Descent::Level level{y, {}};
        for (const int line : window.lines.shown()) level.tokens.push_back(tokens[line]);
        descent.levels.push_back(std::move(level));
    };

    descend_to(0, -token_clearance);
    for (const int row : window.rows.shown()) {
        const int y = *window.rows.position(row);
        descend_to(row, y);
        descend_to(row + 1, y);
    }
    descend_to(board.rows(), window.rows.end() - window.rows.pitch() + token_clearance);
    return descent;
}

}  // namespace unstuck::ladder::picture
