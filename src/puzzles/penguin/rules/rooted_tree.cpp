// Peeling. A leaf's XOR of neighbours is its one neighbour, which is its way to the penguin; taking
// the leaf away may make that neighbour a leaf. First the ordinary leaves go. In a legal input that
// leaves one bare path from each support to the penguin, and peeling those measures them. Anything
// else stalls or collides, so the peel is also the check.
//
// One long path would be peeled a cache miss at a time. It cannot be entered in the middle from
// XORs alone, but a link of the input names a block and one neighbour. So every 256th link is kept,
// and from those the long paths are cut into chains that are walked side by side.
#include "puzzles/penguin/rules/rooted_tree.hpp"

#include <algorithm>
#include <utility>

#include "base/huge_pages.hpp"
#include "puzzles/penguin/rules/lanes.hpp"

namespace unstuck::penguin {

RootedTree::RootedTree(int blocks, int supports, int penguin)
    : blocks_(blocks), supports_(supports), penguin_(penguin), nodes_(zeroed_array<Node>(blocks)) {}

bool RootedTree::hang_from_penguin() {
    for (std::size_t slot = 0; slot < std::min(links_added_, waiting_.size()); ++slot)
        connect(waiting_[slot]);
    peel_leaves(supports_, blocks_);
    peel_leaves(0, supports_);
    if (broken_ || peeled_blocks_ != blocks_ - 1) return false;
    orient_chains();
    samples_ = std::vector<Link>();
    chains_ = std::vector<Chain>();
    return true;
}

void RootedTree::peel_leaves(int first_block, int end_block) {
    constexpr int long_walk = 2048;
    int block = first_block;
    int steps_since_start = 0;
    bool has_chains = false;
    walk_in_lanes<Peel>(
        [&](Peel& peel) {
            while (block < end_block && (nodes_[block].state != 1 || block == penguin_)) ++block;
            if (block == end_block) return false;
            nodes_[block].state = peeled;
            ++peeled_blocks_;
            peel = {block, nodes_[block].neighbours, block < supports_ ? block : -1, 1};
            prefetch(peel.to);
            steps_since_start = 0;
            return true;
        },
        [&](Peel& peel) {
            if (++steps_since_start == long_walk && !std::exchange(has_chains, true))
                build_chains();
            return step(peel);
        });
}

inline bool RootedTree::step(Peel& peel) {
    Node& node = nodes_[peel.to];
    if (node.state >= chained) {
        if (node.state < peeled) return cross_chain(peel, chains_[payload(node)]);
        broken_ = true;  // two peels met, in a part that does not reach the penguin
        return false;
    }
    node.neighbours ^= peel.from;
    --node.state;
    if (peel.to == penguin_) {
        if (peel.support >= 0) nodes_[peel.support].state = peeled | peel.distance;
        return false;
    }
    if (node.state != 1 || peel.to < supports_) {
        if (peel.support >= 0) broken_ = true;  // a support's path meets another's, or a loop
        return false;
    }
    node.state = peeled;
    ++peeled_blocks_;
    peel = {peel.to, node.neighbours, peel.support, peel.distance + 1};
    prefetch(peel.to);
    return true;
}

bool RootedTree::cross_chain(Peel& peel, Chain& chain) {
    if (chain.entered_from >= 0) {
        broken_ = true;
        return false;
    }
    chain.entered_from = chain.ends[0] == Link{peel.to, peel.from} ? 0 : 1;
    const Link exit = chain.ends[1 - chain.entered_from];
    peeled_blocks_ += chain.length;
    peel = {exit.first, exit.second, peel.support, peel.distance + chain.length};
    return true;
}

bool RootedTree::is_chain_link(int block) const {
    return nodes_[block].state == 2 && block >= supports_ && block != penguin_;
}

void RootedTree::build_chains() {
    struct Growth {
        Link end;
        int chain;
        int side;
        int length;
    };
    auto sample = samples_.begin();
    walk_in_lanes<Growth>(
        [&](Growth& growth) {
            for (; sample != samples_.end(); ++sample) {
                const auto [block, neighbour] = *sample;
                if (!is_chain_link(block) || !is_chain_link(neighbour)) continue;
                growth = {*sample, static_cast<int>(chains_.size()), 0, 1};
                chains_.push_back(
                    {{*sample, {block, nodes_[block].neighbours ^ neighbour}}, 0, -1});
                nodes_[block].state = chained | growth.chain;
                return true;
            }
            return false;
        },
        [&](Growth& growth) {
            const auto [last, next] = growth.end;
            if (is_chain_link(next)) {
                nodes_[next].state = chained | growth.chain;
                growth.end = {next, nodes_[next].neighbours ^ last};
                ++growth.length;
                prefetch(growth.end.second);
                return true;
            }
            Chain& chain = chains_[growth.chain];
            chain.ends[growth.side] = growth.end;
            chain.length = growth.length;
            growth.end = chain.ends[1];
            return ++growth.side < 2;
        });
}

// Does for the blocks inside each chain what the peel skipped.
void RootedTree::orient_chains() {
    struct Crossing {
        int from;
        int to;
        int left;
    };
    auto chain = chains_.begin();
    walk_in_lanes<Crossing>(
        [&](Crossing& crossing) {
            if (chain == chains_.end()) return false;
            const Link entry = chain->ends[chain->entered_from];
            crossing = {entry.second, entry.first, chain->length};
            ++chain;
            return true;
        },
        [&](Crossing& crossing) {
            const int next = nodes_[crossing.to].neighbours ^= crossing.from;
            crossing = {crossing.to, next, crossing.left - 1};
            prefetch(next);
            return crossing.left > 0;
        });
}

}  // namespace unstuck::penguin
