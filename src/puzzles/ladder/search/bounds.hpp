// What the engines know between them, and how they learn that it is time to stop.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "base/search_control.hpp"
#include "puzzles/ladder/search/course.hpp"

namespace unstuck::ladder::search {

// The best plan and the best lower bound so far. Every member may be called from any task.
class Bounds {
public:
    // Starts from the cycle bound.
    Bounds(const Course& course, int max_added, SearchControl& control);

    // Both have the parity that every plan has.
    [[nodiscard]] int lower() const { return lower_; }
    // The most rungs still worth looking for: within the cap, and fewer than the best plan has.
    [[nodiscard]] int ceiling() const { return ceiling_; }
    [[nodiscard]] bool settled() const { return lower() > ceiling(); }
    [[nodiscard]] bool has_plan() const;
    [[nodiscard]] bool should_stop() const { return settled() || control_.should_stop(); }

    // The caller has proved that no plan up to the ceiling has fewer rungs.
    void raise_lower(std::int64_t rungs);
    // The caller has proved that there is no plan up to the ceiling.
    void close() { raise_lower(ceiling() + 1); }
    // Keeps a right plan, in any order, when it is not above the ceiling.
    void offer(std::vector<Rung> plan);

    [[nodiscard]] Solution<Rung> solution() const;

private:
    void report() const;
    [[nodiscard]] std::optional<int> upper() const;

    SearchControl& control_;
    mutable std::mutex mutex_;
    std::atomic<int> lower_;
    std::atomic<int> ceiling_;
    std::optional<std::vector<Rung>> plan_;
};

// Counts one task's work, in steps of very roughly a nanosecond. Engines are scheduled by this
// count and never by the clock, so that one thread always takes the same path.
class WorkCounter {
public:
    explicit WorkCounter(const Bounds& bounds) : bounds_(bounds) {}

    // False once the search is settled or has to stop.
    bool spend(std::int64_t steps) {
        spent_ += steps;
        if (spent_ >= next_poll_) {
            next_poll_ = spent_ + steps_between_polls;
            stopped_ = stopped_ || bounds_.should_stop();
        }
        return !stopped_;
    }
    [[nodiscard]] std::int64_t spent() const { return spent_; }
    [[nodiscard]] bool stopped() const { return stopped_; }

private:
    static constexpr std::int64_t steps_between_polls = 100'000;

    const Bounds& bounds_;
    std::int64_t spent_ = 0;
    std::int64_t next_poll_ = 0;
    bool stopped_ = false;
};

}  // namespace unstuck::ladder::search
