// The ice-breaking penguin: hammer as many blocks of a tree as possible without dropping it.
// Blocks are counted from 0 here and from 1 in text; the first `supports` of them are supports.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "unstuck/input.hpp"
#include "unstuck/search.hpp"

namespace unstuck::penguin {

inline constexpr int official_blocks = 328'000;
inline constexpr int accepted_blocks = 100'000'000;

struct Link {
    int first = 0;
    int second = 0;

    friend bool operator==(const Link&, const Link&) = default;
};

class RootedTree;

/// A checked tree of ice, hung from the penguin's block. It takes 8 bytes a block, which copies
/// share.
class Ice {
public:
    /// Takes the N - 1 links of 3 to 100,000,000 blocks, with 2 <= supports <= penguin < N. Throws
    /// InputError unless they form a tree with at most one support in each branch. O(N).
    Ice(int supports, int penguin, std::span<const Link> links);

    [[nodiscard]] int blocks() const;
    [[nodiscard]] int supports() const;
    [[nodiscard]] int penguin() const;
    /// The next block on the way to the penguin, for any block but the penguin's. O(1).
    [[nodiscard]] int inward(int block) const;
    /// The links between a support and the penguin. O(1).
    [[nodiscard]] int distance(int support) const;

private:
    explicit Ice(std::shared_ptr<const RootedTree> tree);
    friend Ice parse(std::string_view text, const ParseOptions& options);

    std::shared_ptr<const RootedTree> tree_;
};

/// Reads `N S P`, then N - 1 times `A B`, or throws InputError. Linear in the text.
Ice parse(std::string_view text, const ParseOptions& options = {});

/// The most blocks that can be broken. The moves are the blocks, outermost first, so that none
/// falls. O(S) for the answer and O(N) for the moves.
Solution<int> solve(const Ice& ice, const SearchOptions& options = {});

/// Hammers any blocks, in or out of range, letting others fall, and counts the blows. Every legal
/// list of blows is a finished plan. O(N).
Replay replay(const Ice& ice, std::span<const int> blows);

}  // namespace unstuck::penguin
