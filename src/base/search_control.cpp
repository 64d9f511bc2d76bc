#include "base/search_control.hpp"

#include <exception>

#include "base/threads.hpp"

namespace unstuck {

SearchControl::SearchControl(const SearchOptions& options) : options_(options) {
    if (options_.on_progress) started_ = announced_ = Clock::now();
}

bool SearchControl::should_stop() {
    if (stopped_.load(std::memory_order_relaxed)) return true;
    bool stop = options_.cancelled != nullptr && options_.cancelled->load();
    if (options_.deadline || options_.on_progress) {
        const Clock::time_point now = Clock::now();
        stop = stop || (options_.deadline && now >= *options_.deadline);
        if (options_.on_progress) {
            const std::unique_lock lock(progress_mutex_, std::try_to_lock);
            if (lock && now - announced_ >= std::chrono::milliseconds(100)) announce(now);
        }
    }
    if (stop) stopped_ = true;
    return stop;
}

void SearchControl::report(int lower, std::optional<int> upper) {
    if (!options_.on_progress) return;
    const std::scoped_lock lock(progress_mutex_);
    // Tasks report in any order, so keep the tightest of each bound.
    const bool raised = lower > progress_.lower;
    const bool lowered = upper && (!progress_.upper || *upper < *progress_.upper);
    if (raised) progress_.lower = lower;
    if (lowered) progress_.upper = upper;
    if (raised || lowered) announce(Clock::now());
}

void SearchControl::announce(Clock::time_point now) {
    announced_ = now;
    progress_.elapsed_seconds = std::chrono::duration<double>(now - started_).count();
    options_.on_progress(progress_);
}

void SearchControl::run_tasks(int count, const std::function<void(int)>& task) {
    std::mutex failure_mutex;
    std::exception_ptr failure;
    const auto guarded = [&](int index) {
        try {
            task(index);
        } catch (...) {
            stopped_ = true;
            const std::scoped_lock lock(failure_mutex);
            if (!failure) failure = std::current_exception();
        }
    };
    if (count > 1 && options_.run_tasks) {
        options_.run_tasks(count, guarded);
    } else {
        run_on_threads(count, guarded);
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace unstuck
