#pragma once

#include <atomic>
#include <cassert>
#include <mutex>

#include "base/search_control.hpp"
#include "puzzles/eggs/search/plan.hpp"

namespace unstuck::eggs::search {

// The best plan and the best bound so far, shared by all tasks. Reports each change.
class Bounds {
public:
    Bounds(Plan plan, int upper, SearchControl& control)
        : control_(control), lower_(plan.broken), upper_(upper), plan_(std::move(plan)) {
        control_.report(lower_, upper);
    }

    [[nodiscard]] int lower() const { return lower_; }
    [[nodiscard]] int upper() const { return upper_; }
    [[nodiscard]] bool proved() const { return lower_ >= upper_; }

    [[nodiscard]] Plan plan() const {
        const std::scoped_lock lock(mutex_);
        return plan_;
    }

    void offer(Plan plan) {
        if (plan.broken <= lower_) return;
        const std::scoped_lock lock(mutex_);
        if (plan.broken <= lower_) return;
        assert(plan.broken <= upper_);
        lower_ = plan.broken;
        plan_ = std::move(plan);
        control_.report(lower_, upper_.load());
    }

    // The caller has proved that no game, unless already offered, breaks more than `upper`.
    void cap(int upper) {
        const std::scoped_lock lock(mutex_);
        if (upper >= upper_) return;
        upper_ = std::max(upper, lower_.load());
        control_.report(lower_, upper_.load());
    }

private:
    SearchControl& control_;
    mutable std::mutex mutex_;
    std::atomic<int> lower_;
    std::atomic<int> upper_;
    Plan plan_;
};

}  // namespace unstuck::eggs::search
