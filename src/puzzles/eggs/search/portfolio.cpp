#include "puzzles/eggs/search/portfolio.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>

#include "puzzles/eggs/search/local/planner.hpp"
#include "puzzles/eggs/search/memo/memo_search.hpp"
#include "puzzles/eggs/search/memory_plan.hpp"
#include "puzzles/eggs/search/priced/prover.hpp"

namespace unstuck::eggs::search {
namespace {

// The local search gets a head start of this much work for each pair of eggs, about fifteen rounds
// of the bound, which is enough for the many trays where the counting bound is already right.
constexpr double head_start = 500;
// After that, its work for each unit of the prover's.
constexpr double share_at_root = 0.3;
constexpr double share_in_tree = 1;
// Starting threads pays only after a few milliseconds.
constexpr std::int64_t work_before_threads = 3'000'000;
// The memoised search's work for each unit of the others'. Its positions multiply with the eggs.
double memo_share(std::size_t eggs) { return eggs <= 16 ? 1 : 0.3; }
constexpr std::size_t most_memo_bytes = std::size_t{96} << 20;
constexpr int failures_without_proof = 30;

struct SharedState {
    std::span<const Egg> eggs;
    Bounds& bounds;
    SearchControl& control;
    MemoryPlan memory;
    OpenBranches open{eggs, bounds, memory.waiting_bytes};
};

class Worker {
public:
    Worker(SharedState& shared, int index)
        : shared_(shared),
          may_prove_(index < shared.memory.provers),
          planner_(shared.eggs, shared.bounds, index),
          planner_credit_(head_start *
                          static_cast<double>(shared.eggs.size() * shared.eggs.size())) {
        if (index == 0 && shared.eggs.size() <= MemoSearch::most_eggs) {
            memo_.emplace(shared.eggs, shared.bounds,
                          std::min(most_memo_bytes, shared.control.memory_limit_bytes() / 8));
        }
    }

    // False when the search is over.
    bool work_for(std::int64_t budget) {
        while (!shared_.bounds.proved() && !shared_.control.should_stop() && !is_hopeless()) {
            if (budget <= 0) return true;
            if (memo_ && memo_credit_ > 0) {
                const std::int64_t work = memo_->advance();
                budget -= work;
                memo_credit_ -= static_cast<double>(work);
                continue;
            }
            const std::int64_t proving = may_prove_ && planner_credit_ <= 0 ? prove() : 0;
            const std::int64_t work = proving > 0 ? proving : plan();
            budget -= work;
            memo_credit_ += memo_share_ * static_cast<double>(work);
        }
        return false;
    }

private:
    [[nodiscard]] bool is_hopeless() const {
        return (shared_.memory.provers == 0 || shared_.open.abandoned()) &&
               planner_.failures() >= failures_without_proof;
    }

    std::int64_t prove() {
        if (!prover_) {
            prover_.emplace(shared_.eggs, shared_.memory.most_cells, shared_.open, shared_.bounds,
                            shared_.control);
        }
        const std::int64_t work = prover_->advance();
        const double share = shared_.open.has_root() ? share_in_tree : share_at_root;
        planner_credit_ = work == 0 ? 0 : planner_credit_ + share * static_cast<double>(work);
        return work;
    }

    std::shared_ptr<const Guide> next_guide() {
        const std::int64_t failures = planner_.failures();
        // While every egg may break with room to spare, prices say little, so do without at times.
        if (failures % 3 == 2 && shared_.bounds.upper() == std::ssize(shared_.eggs)) return nullptr;
        // A branch's advice is sharper, but only the root's is sure to leave the best game in.
        auto guide = prover_ && failures % 2 == 0 ? prover_->take_guide() : nullptr;
        return guide ? std::move(guide) : shared_.open.guide();
    }

    std::int64_t plan() {
        if (planner_.between_attempts()) planner_.start_attempt(next_guide());
        const std::int64_t work = planner_.advance();
        planner_credit_ -= static_cast<double>(work);
        return work;
    }

    SharedState& shared_;
    bool may_prove_;
    Planner planner_;
    std::optional<Prover> prover_;
    double planner_credit_;
    std::optional<MemoSearch> memo_;
    // With more tasks, the others carry the rest of the work.
    double memo_share_ =
        memo_share(shared_.eggs.size()) * std::pow(std::min(shared_.control.threads(), 2), 2);
    double memo_credit_ = 0;
};

}  // namespace

void close_the_gap(std::span<const Egg> eggs, Bounds& bounds, SearchControl& control) {
    constexpr std::int64_t no_limit = std::numeric_limits<std::int64_t>::max();
    const int threads = control.threads();
    SharedState shared{
        eggs, bounds, control,
        plan_memory(static_cast<int>(eggs.size()), threads, control.memory_limit_bytes() / 8 * 7)};
    Worker first(shared, 0);
    if (!first.work_for(threads == 1 ? no_limit : work_before_threads)) return;
    control.run_tasks(threads, [&](int index) {
        if (index == 0) {
            first.work_for(no_limit);
        } else {
            Worker(shared, index).work_for(no_limit);
        }
    });
}

}  // namespace unstuck::eggs::search
