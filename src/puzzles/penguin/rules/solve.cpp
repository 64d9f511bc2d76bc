// The penguin needs two supports, and their paths share no block but its own, so at least
// 1 + d1 + d2 blocks stay. Breaking all others from the outside in drops none, which reaches that.
#include <algorithm>
#include <array>
#include <optional>

#include "base/search_control.hpp"
#include "puzzles/penguin/rules/plain.hpp"
#include "unstuck/penguin.hpp"

namespace unstuck::penguin {
namespace {

std::array<int, 2> nearest_supports(const Ice& ice) {
    std::array nearest{0, 1};
    if (ice.distance(1) < ice.distance(0)) nearest = {1, 0};
    for (int support = 2; support < ice.supports() && ice.distance(nearest[1]) > 1; ++support) {
        if (ice.distance(support) < ice.distance(nearest[0])) {
            nearest = {support, nearest[0]};
        } else if (ice.distance(support) < ice.distance(nearest[1])) {
            nearest[1] = support;
        }
    }
    return nearest;
}

// Lists each block after its inward neighbour, then turns the list round. Nothing when told to
// stop.
std::optional<std::vector<int>> outermost_first(const Ice& ice, std::array<int, 2> kept_supports,
                                                SearchControl& control) {
    std::vector<int> order;
    order.reserve(ice.blocks());
    std::vector<bool> listed(ice.blocks());
    listed[ice.penguin()] = true;
    unsigned steps = 0;
    const auto list_path_to = [&](int block) {
        const auto start = std::ssize(order);
        for (; !listed[block]; block = ice.inward(block)) {
            listed[block] = true;
            order.push_back(block);
            if (++steps % 16384 == 0 && control.should_stop()) return false;
        }
        std::reverse(order.begin() + start, order.end());
        return true;
    };
    if (!std::ranges::all_of(kept_supports, list_path_to)) return std::nullopt;
    order.clear();
    for (int block = 0; block < ice.blocks(); ++block) {
        if (!list_path_to(block)) return std::nullopt;
    }
    std::ranges::reverse(order);
    return order;
}

}  // namespace

Solution<int> solve(const Ice& ice, const SearchOptions& options) {
    SearchControl control(options);
    if (options.method == Method::plain) return solve_plain(ice, options.with_moves, control);

    const std::array<int, 2> nearest = nearest_supports(ice);
    const int answer = ice.blocks() - 1 - ice.distance(nearest[0]) - ice.distance(nearest[1]);
    if (!options.with_moves || answer == 0) return {Outcome::solved(answer)};
    std::optional<std::vector<int>> moves = outermost_first(ice, nearest, control);
    if (!moves) return {Outcome::stopped(0, answer)};
    return {Outcome::solved(answer), std::move(*moves)};
}

}  // namespace unstuck::penguin
