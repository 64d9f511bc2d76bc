// Restart policy of the local search: which goal, for how long, and with what advice.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "base/random.hpp"
#include "puzzles/eggs/search/bounds.hpp"
#include "puzzles/eggs/search/local/annealer.hpp"

namespace unstuck::eggs::search {

class Planner {
public:
    Planner(std::span<const Egg> eggs, Bounds& bounds, std::uint64_t seed);

    [[nodiscard]] bool between_attempts() const { return !attempt_; }
    [[nodiscard]] std::int64_t failures() const { return failures_; }

    // `guide` may be null.
    void start_attempt(std::shared_ptr<const Guide> guide);
    // Goes on with the attempt for a moment. Returns the cost, roughly in nanoseconds.
    std::int64_t advance();

private:
    std::span<const Egg> eggs_;
    Bounds& bounds_;
    Random random_;
    std::optional<Annealer> attempt_;
    double steps_per_egg_;
    std::int64_t failures_ = 0;
};

}  // namespace unstuck::eggs::search
