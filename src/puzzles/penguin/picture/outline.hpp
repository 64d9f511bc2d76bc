// The ice, folded into a tree that is small enough to draw, and laid out.
//
// The paths to the nearest supports come first, each with its middle folded into one node when it
// is long. A small case then gets its other blocks, nearest first, while there is room. Every
// block that is still left hides behind the node that it hangs from.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kit/picture/drawing.hpp"
#include "unstuck/penguin.hpp"

namespace unstuck::penguin::picture {

struct Node {
    int block;   // the innermost, in a run
    int parent;  // -1 for the penguin's block, which is node 0
    int distance;
    int level;
    bool is_support = false;
    int blocks = 1;  // more in a run
    int hidden = 0;
    std::vector<int> children{};
    Point at{};

    [[nodiscard]] bool is_run() const { return blocks > 1; }
};

class Outline {
public:
    // Among supports at one distance, those that `blows` spares come first. O(N).
    Outline(const Ice& ice, std::span<const int> blows);

    // Parents come before their children.
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    // The nodes of the supports that are drawn, nearest first. There are at least two.
    [[nodiscard]] const std::vector<int>& supports() const { return supports_; }

    [[nodiscard]] int node_of(int block) const { return places_[block] / 2; }
    [[nodiscard]] bool hides(int block) const { return places_[block] % 2 == 1; }
    // From a node back to the penguin, whose own node is left out.
    [[nodiscard]] std::vector<int> path_from(int node) const;

private:
    int add_node(const Ice& ice, int block, int parent);
    void add_path(const Ice& ice, int support);
    void add_other_blocks(const Ice& ice, int spare_leaves);
    void hide_the_rest(const Ice& ice);
    void lay_out(int node, int pitch, int& next_leaf_x);

    std::vector<Node> nodes_;
    std::vector<int> supports_;
    std::vector<std::uint8_t> places_;  // by block: twice its node, and one more when it hides
};

}  // namespace unstuck::penguin::picture
