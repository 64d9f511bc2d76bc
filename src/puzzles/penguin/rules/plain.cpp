// Walk out from the penguin and note how deep each support is. The paths to the two nearest must
// stay; every other block can be broken.
#include "puzzles/penguin/rules/plain.hpp"

#include <algorithm>
#include <deque>

namespace unstuck::penguin {
namespace {

struct Visit {
    int block;
    int depth;
};

// Each block comes after the one that it was reached from. Empty when told to stop.
std::vector<Visit> walk_out(const Ice& ice, SearchControl& control) {
    const auto must_stop = [&](std::size_t step) {
        return step % 4096 == 4095 && control.should_stop();
    };

    // Adjacency lists, linked through one array. A deque grows without a long pause.
    struct Neighbour {
        int block;
        int next;
    };
    std::deque<int> first_neighbour;
    std::deque<Neighbour> neighbours;
    for (int block = 0; block < ice.blocks(); ++block) {
        if (must_stop(block)) return {};
        first_neighbour.push_back(-1);
    }
    const auto connect = [&](int from, int to) {
        neighbours.push_back({to, first_neighbour[from]});
        first_neighbour[from] = static_cast<int>(neighbours.size()) - 1;
    };
    for (int block = 0; block < ice.blocks(); ++block) {
        if (must_stop(block)) return {};
        if (block == ice.penguin()) continue;
        connect(block, ice.inward(block));
        connect(ice.inward(block), block);
    }

    std::vector<Visit> visits;
    visits.reserve(ice.blocks());
    std::vector<bool> visited(ice.blocks());
    visits.push_back({ice.penguin(), 0});
    visited[ice.penguin()] = true;
    for (std::size_t done = 0; done < visits.size(); ++done) {
        const auto [block, depth] = visits[done];
        for (int at = first_neighbour[block]; at >= 0; at = neighbours[at].next) {
            const int next = neighbours[at].block;
            if (visited[next]) continue;
            visited[next] = true;
            visits.push_back({next, depth + 1});
            if (must_stop(visits.size())) return {};
        }
    }
    return visits;
}

}  // namespace

Solution<int> solve_plain(const Ice& ice, bool with_moves, SearchControl& control) {
    const std::vector<Visit> visits = walk_out(ice, control);
    if (visits.empty()) return {Outcome::stopped(0, ice.blocks() - 3)};

    // The walk goes depth by depth, so the first two supports that it meets are the nearest.
    std::vector<Visit> nearest;
    for (const Visit& visit : visits) {
        if (visit.block < ice.supports()) nearest.push_back(visit);
        if (nearest.size() == 2) break;
    }
    Solution<int> solution{Outcome::solved(ice.blocks() - 1 - nearest[0].depth - nearest[1].depth)};
    if (!with_moves) return solution;

    std::vector<bool> stays(ice.blocks());
    stays[ice.penguin()] = true;
    for (const Visit& support : nearest) {
        for (int block = support.block; !stays[block]; block = ice.inward(block))
            stays[block] = true;
    }
    for (const Visit& visit : visits) {
        if (!stays[visit.block]) solution.moves.push_back(visit.block);
    }
    std::ranges::reverse(solution.moves);  // deepest first
    return solution;
}

}  // namespace unstuck::penguin
