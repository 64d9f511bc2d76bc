#include "puzzles/penguin/picture/outline.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <tuple>

namespace unstuck::penguin::picture {
namespace {

constexpr int outline_columns = 80;
constexpr int summary_columns = 48;  // a large case, which a phone must hold too
constexpr int level_pixels = 84;
constexpr int deepest_level = 7;
constexpr int blocks_at_each_end = 2;  // of a folded path
constexpr int largest_detailed_case = 200;
// With at most 80 / 7 leaves and 7 levels, twice the number of nodes stays below this.
constexpr std::uint8_t unplaced = 255;

std::vector<int> nearest_of(const Ice& ice, std::span<const int> blows, int count) {
    std::vector<bool> hammered(ice.supports());
    for (const int block : blows) {
        if (block < ice.supports()) hammered[block] = true;
    }
    const auto rank = [&](int support) {
        return std::tuple<int, bool>(ice.distance(support), hammered[support]);
    };
    std::vector<int> nearest;
    for (int support = 0; support < ice.supports(); ++support) {
        if (std::ssize(nearest) == count && rank(support) >= rank(nearest.back())) continue;
        nearest.insert(std::ranges::upper_bound(nearest, rank(support), {}, rank), support);
        if (std::ssize(nearest) > count) nearest.pop_back();
    }
    return nearest;
}

}  // namespace

Outline::Outline(const Ice& ice, std::span<const int> blows) : places_(ice.blocks(), unplaced) {
    const int columns = std::max(7, static_cast<int>(std::to_string(ice.blocks()).size()) + 4);
    const bool is_detailed = ice.blocks() <= largest_detailed_case;
    const int leaves = (is_detailed ? outline_columns : summary_columns) / columns;
    nodes_.push_back({ice.penguin(), -1, 0, 0});
    places_[ice.penguin()] = 0;
    for (const int support : nearest_of(ice, blows, leaves)) add_path(ice, support);
    if (is_detailed) {
        add_other_blocks(ice, leaves - static_cast<int>(supports_.size()));
    }
    hide_the_rest(ice);
    int next_leaf_x = 0;
    lay_out(0, columns * column_pixels, next_leaf_x);
}

std::vector<int> Outline::path_from(int node) const {
    std::vector<int> path;
    for (; node != 0; node = nodes_[node].parent) path.push_back(node);
    return path;
}

int Outline::add_node(const Ice& ice, int block, int parent) {
    const int node = static_cast<int>(nodes_.size());
    nodes_.push_back({block, parent, nodes_[parent].distance + nodes_[parent].blocks,
                      nodes_[parent].level + 1, block < ice.supports()});
    nodes_[parent].children.push_back(node);
    places_[block] = 2 * node;
    return node;
}

void Outline::add_path(const Ice& ice, int support) {
    std::vector<int> path(ice.distance(support), support);
    for (auto step = std::ssize(path) - 1; step > 0; --step)
        path[step - 1] = ice.inward(path[step]);
    const bool folds = std::ssize(path) > deepest_level;
    int node = 0;
    for (int step = 0; step < std::ssize(path); ++step) {
        if (folds && step > blocks_at_each_end && step < std::ssize(path) - blocks_at_each_end) {
            ++nodes_[node].blocks;
            places_[path[step]] = 2 * node;
        } else {
            node = add_node(ice, path[step], node);
        }
    }
    supports_.push_back(node);
}

void Outline::add_other_blocks(const Ice& ice, int spare_leaves) {
    for (int node = 0; node < std::ssize(nodes_); ++node) {
        if (nodes_[node].is_run() || nodes_[node].level == deepest_level) continue;
        for (int block = 0; block < ice.blocks(); ++block) {
            if (places_[block] != unplaced || ice.inward(block) != nodes_[node].block) continue;
            const bool widens = !nodes_[node].children.empty();
            if (widens && spare_leaves == 0) break;
            if (widens) --spare_leaves;
            add_node(ice, block, node);
        }
    }
}

void Outline::hide_the_rest(const Ice& ice) {
    for (int block = 0; block < ice.blocks(); ++block) {
        int placed = block;
        while (places_[placed] == unplaced) placed = ice.inward(placed);
        const int node = node_of(placed);
        for (int next = block; next != placed; next = ice.inward(next)) {
            places_[next] = 2 * node + 1;
            ++nodes_[node].hidden;
        }
    }
}

// Leaves stand side by side, and a parent above the middle of its children.
void Outline::lay_out(int node, int pitch, int& next_leaf_x) {
    std::vector<int>& children = nodes_[node].children;
    std::ranges::sort(children, {}, [&](int child) { return nodes_[child].block; });
    for (const int child : children) lay_out(child, pitch, next_leaf_x);
    Point& at = nodes_[node].at;
    at.y = nodes_[node].level * level_pixels;
    if (children.empty()) {
        at.x = next_leaf_x;
        next_leaf_x += pitch;
        return;
    }
    const int middle = (nodes_[children.front()].at.x + nodes_[children.back()].at.x) / 2;
    at.x = middle / column_pixels * column_pixels;
    // A link that just misses a straight line would look like a mistake.
    for (const int child : children) {
        if (std::abs(nodes_[child].at.x - middle) < pitch / 2) at.x = nodes_[child].at.x;
    }
}

}  // namespace unstuck::penguin::picture
