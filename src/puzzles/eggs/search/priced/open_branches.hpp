// The open list of the branch and bound, shared by all tasks.
//
// The first branch is the root: all games, with prices still to be found. After it, the tree asks
// whether any game reaches the upper bound. When no branch is left, in the store or in a task's
// hands, none does: the bound drops by one and the tree starts again from the root's prices.
//
// When memory runs short, a branch is stored without its prices and later gets the root's, which
// costs only time. When even that does not fit, the tree is abandoned and proves nothing more.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "puzzles/eggs/search/bounds.hpp"
#include "puzzles/eggs/search/local/guide.hpp"
#include "puzzles/eggs/search/priced/priced_bound.hpp"

namespace unstuck::eggs::search {

class OpenBranches {
public:
    // `memory_bytes` is for the branches that wait.
    OpenBranches(std::span<const Egg> eggs, Bounds& bounds, std::size_t memory_bytes);

    // Empty while other tasks hold all the branches. Each branch taken must be closed.
    std::optional<Branch> take();
    // `bound` is that of the branch that it was split from.
    void put(Branch branch, std::int64_t bound);
    void close();
    void close_root(Branch root);

    [[nodiscard]] bool has_root() const { return has_root_; }
    [[nodiscard]] bool abandoned() const { return abandoned_; }

    // The root's latest advice, or null.
    [[nodiscard]] std::shared_ptr<const Guide> guide() const;
    void publish(Guide guide);

private:
    struct Waiting {
        Choices choices;
        std::optional<ConvexCombination> combination;
        std::size_t bytes;
        std::int64_t bound;
    };

    std::span<const Egg> eggs_;
    Bounds& bounds_;
    std::size_t memory_bytes_;
    std::atomic<bool> has_root_ = false;
    std::atomic<bool> abandoned_ = false;

    mutable std::mutex mutex_;
    std::optional<Branch> root_;
    std::vector<Waiting> waiting_;
    std::size_t waiting_bytes_ = 0;
    int taken_ = 0;
    std::shared_ptr<const Guide> guide_;
};

}  // namespace unstuck::eggs::search
