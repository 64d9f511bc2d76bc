#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <mutex>
#include <optional>

#include "unstuck/search.hpp"

namespace unstuck {

// A search's only window on the world: the clock, cancellation, progress and tasks.
// Every member may be called from any task.
class SearchControl {
public:
    explicit SearchControl(const SearchOptions& options);

    // Reads the clock (about 30 ns), so call it every millisecond or so. Once true, it stays true.
    bool should_stop();
    void report(int lower, std::optional<int> upper);

    [[nodiscard]] int threads() const { return options_.threads < 1 ? 1 : options_.threads; }
    [[nodiscard]] std::size_t memory_limit_bytes() const { return options_.memory_limit_bytes; }

    // Runs task(0) to task(count - 1) side by side; count is at most threads(). When one throws,
    // should_stop() turns true for the others and the exception is passed on.
    void run_tasks(int count, const std::function<void(int)>& task);

private:
    using Clock = std::chrono::steady_clock;

    void announce(Clock::time_point now);

    const SearchOptions& options_;
    std::atomic<bool> stopped_ = false;
    std::mutex progress_mutex_;
    Clock::time_point started_;
    Clock::time_point announced_;
    Progress progress_;
};

}  // namespace unstuck
