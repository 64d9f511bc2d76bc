// Best-first branch and bound on single places, with pseudo-costs and strong branching.
//
// A node's bound is the priced bound (token_costs.hpp). Its two children give one
// more place a rung or rule it out, so every plan stays below some open node until a bound cuts it
// off. The least bound of the open nodes is therefore a lower bound, and the search always takes
// that node next. It branches where the flow is fractional and branching has paid before.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <vector>

#include "puzzles/ladder/search/engine.hpp"
#include "puzzles/ladder/search/node.hpp"

namespace unstuck::ladder::search {

// The open nodes, and what is known of each place. Every member may be called from any task.
class BranchTree {
public:
    // How much the linear program rose without a place's rung, and with it.
    using Gains = std::array<double, 2>;
    struct Candidate {
        int place = 0;
        bool tried_before = false;
        double promise = 0;
    };

    BranchTree(const Course& course, std::size_t memory_bytes);

    // Empty when other tasks hold every open node. Past half the memory it goes depth first.
    std::unique_ptr<Node> take();
    // Puts the children of a taken node, which had this bound, in its stead.
    void replace(std::int64_t bound, std::array<std::unique_ptr<Node>, 2> children, Bounds& bounds);
    [[nodiscard]] bool full() const;

    // The node's places, the most promising first.
    [[nodiscard]] std::vector<Candidate> candidates(const Node& node) const;
    void record(const Node& node, int place, const Gains& gains);

private:
    // Sums of the gains for each unit of flow moved.
    struct PseudoCost {
        Gains sums{};
        int count = 0;
    };

    mutable std::mutex mutex_;
    std::multimap<std::int64_t, std::unique_ptr<Node>> open_;
    std::multiset<std::int64_t> taken_bounds_;
    std::map<Rung, PseudoCost> history_;
    std::size_t bytes_ = 0;
    std::size_t memory_bytes_;
};

// One task's work on the tree.
class Branching final : public Engine {
public:
    Branching(BranchTree& tree, std::size_t memory_bytes) : tree_(tree), knots_(memory_bytes) {}

    bool advance(std::int64_t budget, Bounds& bounds, WorkCounter& counter) override;
    [[nodiscard]] int weight(const Bounds& bounds) const override;

private:
    using Children = std::array<std::unique_ptr<Node>, 2>;

    Children expand(Node& node, Bounds& bounds, WorkCounter& counter);
    std::unique_ptr<Node> child(const Node& parent, int place, bool with_rung, Bounds& bounds,
                                WorkCounter& counter);

    BranchTree& tree_;
    Knots knots_;
};

}  // namespace unstuck::ladder::search
