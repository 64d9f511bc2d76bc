#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "unstuck/text.hpp"

namespace unstuck {

/// `plain` is the textbook search, kept as the oracle and the baseline for `fast`.
enum class Method { fast, plain };

/// What is known of the optimum so far. `upper` is empty while a minimising search has no plan.
struct Progress {
    int lower = 0;
    std::optional<int> upper{};
    double elapsed_seconds = 0;
};

/// Runs task(0) to task(count - 1) side by side and returns when all have ended.
using TaskRunner = std::function<void(int count, const std::function<void(int)>& task)>;

struct SearchOptions {
    Method method = Method::fast;
    /// When false, `Solution::moves` stays empty and no time is spent on it.
    bool with_moves = true;
    /// The search stops soon after this moment...
    std::optional<std::chrono::steady_clock::time_point> deadline{};
    /// ...or soon after another thread or a signal handler sets this flag.
    const std::atomic<bool>* cancelled = nullptr;
    /// Called when a bound improves and about ten times a second, by one thread at a time.
    std::function<void(const Progress&)> on_progress{};
    /// The most tasks to run at once. With 1 and no deadline, every run gives the same plan.
    int threads = 1;
    /// Empty means one `std::thread` a task. Only hard cases start any.
    TaskRunner run_tasks{};
    /// For search tables. At the limit a search goes on more slowly, or stops.
    std::size_t memory_limit_bytes = std::size_t{2} << 30;
};

enum class Status { solved, stopped };

/// The answer of a puzzle that has no plan.
inline constexpr int no_plan = -1;

/// A proved answer, or true bounds on it.
struct Outcome {
    Status status = Status::stopped;
    /// Set exactly when `status` is `solved`.
    std::optional<int> answer{};
    /// Both are empty when the answer is `no_plan`; `upper` also while no plan is known.
    std::optional<int> lower{};
    std::optional<int> upper{};

    static Outcome solved(int answer) {
        if (answer == no_plan) return {Status::solved, answer, std::nullopt, std::nullopt};
        return {Status::solved, answer, answer, answer};
    }
    static Outcome stopped(int lower, std::optional<int> upper) {
        return {Status::stopped, std::nullopt, lower, upper};
    }
};

/// An outcome with the best plan found, which is optimal when the status is `solved`.
template <class Move>
struct Solution : Outcome {
    std::vector<Move> moves{};
};

/// Why a plan fails.
struct Foul {
    /// The first illegal move, counted from 0; empty when the plan is legal but unfinished.
    std::optional<std::size_t> move{};
    Text reason{};
};

/// The result of applying the rules to a plan, literally.
struct Replay {
    /// The score of the moves before the foul, or of all when there is none.
    int score = 0;
    std::optional<Foul> foul{};
};

}  // namespace unstuck
