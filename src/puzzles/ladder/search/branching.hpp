// Branch and bound on single places, with fresh prices at every node.
//
// A node is a draft, and its bound is the priced bound (token_costs.hpp). Its two children give one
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

#include "puzzles/ladder/search/draft.hpp"
#include "puzzles/ladder/search/engine.hpp"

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
    std::unique_ptr<Draft> take();
    // Puts the children of a taken node, which had this bound, in its stead.
    void replace(std::int64_t bound, std::array<std::unique_ptr<Draft>, 2> children,
                 Ledger& ledger);
    [[nodiscard]] bool full() const;

    // The node's places, the most promising first.
    [[nodiscard]] std::vector<Candidate> candidates(const Draft& node) const;
    void record(const Draft& node, int place, const Gains& gains);

private:
    // Sums of the gains for each unit of flow moved.
    struct History {
        Gains sums{};
        int count = 0;
    };

    mutable std::mutex mutex_;
    std::multimap<std::int64_t, std::unique_ptr<Draft>> open_;
    std::multiset<std::int64_t> taken_bounds_;
    std::map<Rung, History> history_;
    std::size_t bytes_ = 0;
    std::size_t memory_bytes_;
};

// One task's work on the tree.
class Branching final : public Engine {
public:
    Branching(BranchTree& tree, std::size_t memory_bytes) : tree_(tree), knots_(memory_bytes) {}

    bool advance(std::int64_t budget, Ledger& ledger, Effort& effort) override;
    [[nodiscard]] int weight(const Ledger& ledger) const override;

private:
    using Children = std::array<std::unique_ptr<Draft>, 2>;

    Children expand(Draft& node, Ledger& ledger, Effort& effort);
    std::unique_ptr<Draft> child(const Draft& node, int place, bool with_rung, Ledger& ledger,
                                 Effort& effort);

    BranchTree& tree_;
    Knots knots_;
};

}  // namespace unstuck::ladder::search
