#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "unstuck/penguin.hpp"

namespace unstuck::penguin {

// The tree in eight bytes a block, without adjacency lists.
class RootedTree {
public:
    RootedTree(int blocks, int supports, int penguin);

    // The blocks must exist. A link waits a few calls, until they have arrived in the cache.
    void add(Link link) {
        prefetch(link.first);
        prefetch(link.second);
        Link& slot = waiting_[links_added_ % waiting_.size()];
        if (links_added_ >= waiting_.size()) connect(slot);
        slot = link;
        if (links_added_++ % sample_spacing == 0) samples_.push_back(link);
    }
    // Call once, after N - 1 links. False unless they are a tree with one support a branch at most.
    bool hang_from_penguin();

    [[nodiscard]] int blocks() const { return blocks_; }
    [[nodiscard]] int supports() const { return supports_; }
    [[nodiscard]] int penguin() const { return penguin_; }
    [[nodiscard]] int inward(int block) const { return nodes_[block].neighbours; }
    [[nodiscard]] int distance(int support) const { return payload(nodes_[support]); }

private:
    struct Node {
        // The XOR of the neighbours that are left. With one left, that is the neighbour itself.
        int neighbours;
        // The number of neighbours left; or a flag, with a support's distance or a chain's index.
        std::uint32_t state;
    };
    static constexpr std::size_t sample_spacing = 256;
    static constexpr std::uint32_t peeled = 1U << 31;
    static constexpr std::uint32_t chained = 1U << 30;
    static int payload(Node node) { return static_cast<int>(node.state % chained); }

    // A stretch of ordinary blocks with two neighbours each, which a peel crosses in one step.
    struct Chain {
        Link ends[2];  // the last block on each side, and the one beyond it
        int length;
        int entered_from;  // the side, or -1
    };

    // `from` has been peeled, and `to` has yet to be told.
    struct Peel {
        int from;
        int to;
        int support;  // where it started, or -1 for ordinary ice
        int distance;
    };

    void connect(Link link) {
        nodes_[link.first].neighbours ^= link.second;
        ++nodes_[link.first].state;
        nodes_[link.second].neighbours ^= link.first;
        ++nodes_[link.second].state;
    }
    void peel_leaves(int first_block, int end_block);
    bool step(Peel& peel);
    bool cross_chain(Peel& peel, Chain& chain);
    void build_chains();
    void orient_chains();
    [[nodiscard]] bool is_chain_link(int block) const;
    void prefetch(int block) const { __builtin_prefetch(&nodes_[block], 0, 2); }

    int blocks_;
    int supports_;
    int penguin_;
    std::shared_ptr<Node[]> nodes_;
    std::vector<Link> samples_;
    std::vector<Chain> chains_;
    std::array<Link, 16> waiting_{};
    std::size_t links_added_ = 0;
    int peeled_blocks_ = 0;
    bool broken_ = false;
};

}  // namespace unstuck::penguin
