// Sets up the engines, the cheapest first, so that an easy board pays only for what it needs.
#include "puzzles/ladder/search/fast.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>

#include "puzzles/ladder/search/branching.hpp"
#include "puzzles/ladder/search/dives.hpp"
#include "puzzles/ladder/search/feasibility.hpp"
#include "puzzles/ladder/search/joins.hpp"
#include "puzzles/ladder/search/permutation_table.hpp"
#include "puzzles/ladder/search/portfolio.hpp"
#include "puzzles/ladder/search/repairs.hpp"
#include "puzzles/ladder/search/sweeps.hpp"
#include "puzzles/ladder/search/transposition_sort.hpp"

namespace unstuck::ladder {
namespace search {
namespace {

// What the joins get before prices are worked out, which costs about as much.
constexpr std::int64_t opening_steps_per_place = 1000;
constexpr Cooling opening_cooling{12, 0.2F, 0.02F};
// A board that takes longer than this is worth more threads.
constexpr std::int64_t steps_on_one_thread = 5'000'000;
// Larger tables could not be freed within the time allowed for stopping.
constexpr std::size_t most_table_bytes = std::size_t{256} << 20;
constexpr std::size_t most_permutation_bytes = std::size_t{512} << 20;
// The memory is cut in shares. Five go to the root's knots, the joins and repairs, the tree, the
// beam and the clauses, and the rest to the tables that each task builds as it goes.
constexpr std::size_t memory_shares = 8;
constexpr std::size_t shares_for_tasks = 3;

class FastSearch {
public:
    FastSearch(const Board& board, int max_added, SearchControl& control)
        : board_(board),
          control_(control),
          share_(control.memory_limit_bytes() / memory_shares),
          course_(board),
          bounds_(course_, max_added, control),
          counter_(bounds_),
          knots_(share_),
          portfolio_(bounds_) {}

    Solution<Rung> run() {
        try_splits();
        if (!bounds_.should_stop()) add_unpriced_engines();
        portfolio_.work(opening_steps_per_place * course_.place_count());
        if (!bounds_.should_stop()) try_sorting();
        if (!bounds_.should_stop()) add_priced_engines();
        portfolio_.work(steps_on_one_thread);
        if (!bounds_.should_stop()) work_on_all_threads();
        return bounds_.solution();
    }

private:
    void try_splits() {
        if (bounds_.should_stop()) return;
        knots_.find(course_, course_.lines(), counter_);
        bounds_.raise_lower(knots_.bound(course_));
        if (knots_.all_split()) bounds_.offer(course_.on_board(knots_.splits()));
    }

    void try_sorting() {
        if (auto plan = sort_through_empty_rows(board_)) bounds_.offer(std::move(*plan));
    }

    void add_unpriced_engines() {
        const TokenWindows windows(course_);
        if (windows.token_stranded) return bounds_.close();
        priced_bytes_ = TokenCosts::bytes_needed(windows);

        // The table's work is known, so the others get a fraction of that to beat it.
        const std::size_t room = std::min(share_ * memory_shares / 2, most_permutation_bytes);
        if (const auto steps = PermutationTable::steps_needed(board_, course_, room)) {
            portfolio_.add(std::make_unique<PermutationTable>(board_, course_), *steps / 4);
            share_ /= 2;
        }
        if (!knots_.undecided() && knots_.knots().size() > 1) {
            portfolio_.add(std::make_unique<Repairs>(course_, knots_, share_ / 2));
        }
        portfolio_.add(std::make_unique<JoinSearch>(course_, share_ / 2));
    }

    void add_priced_engines() {
        if (priced_bytes_ > std::min(share_, most_table_bytes)) return;
        root_ = std::make_unique<Node>(course_);
        if (!root_->reprice(opening_cooling, counter_) || !root_->raise_bound(bounds_, counter_)) {
            if (!counter_.stopped()) bounds_.close();
            return;
        }
        bounds_.raise_lower(rungs_for(root_->bound()));

        tree_ = std::make_unique<BranchTree>(course_, share_);
        portfolio_.add(std::make_unique<Sweeps>(board_, *root_, share_));
        portfolio_.add(std::make_unique<Dives>(*root_, 0, splitter_bytes()));
#ifdef UNSTUCK_HAS_CADICAL
        portfolio_.add(std::make_unique<Feasibility>(*root_, share_));
#endif
        portfolio_.add(std::make_unique<Branching>(*tree_, splitter_bytes()));
    }

    // Each further task brings one more engine, as far as the memory goes.
    void work_on_all_threads() {
        const std::size_t task_bytes = priced_bytes_ + splitter_bytes() + 4 * course_.bytes();
        const std::size_t room = std::max<std::size_t>(shares_for_tasks * share_ / task_bytes, 1);
        const int wanted = tree_ ? control_.threads() : std::min(control_.threads(), 2);
        const int tasks = static_cast<int>(std::min<std::size_t>(wanted, room));
        for (int task = 1; task < tasks && tree_ && !bounds_.should_stop(); ++task) {
            if (task % 4 == 3) {
                portfolio_.add(std::make_unique<Dives>(*root_, task, splitter_bytes()));
            } else {
                portfolio_.add(std::make_unique<Branching>(*tree_, splitter_bytes()));
            }
        }
        control_.run_tasks(tasks, [&](int /*task*/) {
            portfolio_.work(std::numeric_limits<std::int64_t>::max());
        });
    }

    [[nodiscard]] std::size_t splitter_bytes() const {
        return std::min(Splitter::bytes_needed(course_.lines()), share_ / 4);
    }

    const Board& board_;
    SearchControl& control_;
    std::size_t share_;
    std::size_t priced_bytes_ = 0;
    Course course_;
    Bounds bounds_;
    WorkCounter counter_;
    Knots knots_;
    std::unique_ptr<Node> root_;
    std::unique_ptr<BranchTree> tree_;
    Portfolio portfolio_;
};

}  // namespace
}  // namespace search

Solution<Rung> solve_fast(const Board& board, int max_added, SearchControl& control) {
    return search::FastSearch(board, max_added, control).run();
}

}  // namespace unstuck::ladder
