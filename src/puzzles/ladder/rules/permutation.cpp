#include "puzzles/ladder/rules/permutation.hpp"

#include <numeric>
#include <utility>

#include "base/huge_pages.hpp"

namespace unstuck::ladder {

Permutation identity_permutation(int lines) {
    Permutation tokens;
    reserve_on_huge_pages(tokens, lines);
    tokens.resize(lines);
    std::iota(tokens.begin(), tokens.end(), 0);
    return tokens;
}

Permutation arrival_of(const Board& board) {
    Permutation tokens = identity_permutation(board.lines());
    for (const Rung& rung : board.rungs()) std::swap(tokens[rung.line], tokens[rung.line + 1]);
    return tokens;
}

int cycle_bound(std::span<const int> arrival) {
    const int lines = static_cast<int>(arrival.size());
    std::vector<bool> seen(lines);
    int cycles = 0;
    for (int start = 0; start < lines; ++start) {
        if (seen[start]) continue;
        ++cycles;
        for (int line = start; !seen[line]; line = arrival[line]) seen[line] = true;
    }
    return lines - cycles;
}

}  // namespace unstuck::ladder
