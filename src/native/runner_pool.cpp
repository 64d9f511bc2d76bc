#include "native/runner_pool.hpp"

#include <atomic>

#include "base/threads.hpp"

namespace unstuck::judge {

Crew::Crew(const WorkDir& work_dir, int size) {
    runners_.resize(size);
    for (auto& runner : runners_) runner = std::make_unique<Runner>(work_dir);
}

std::optional<std::size_t> Crew::find_first(
    std::size_t count, const std::function<bool(std::size_t, const Seat&)>& job) const {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> first = count;
    const auto found = [&](std::size_t index) {
        for (std::size_t seen = first; index < seen;) first.compare_exchange_weak(seen, index);
    };
    run_on_threads(static_cast<int>(runners_.size()), [&](int worker) {
        try {
            for (std::size_t index = next++; index < first; index = next++) {
                if (job(index, {*runners_[worker], [&] { return first < index; }})) found(index);
            }
        } catch (...) {
            found(0);  // stops the others
            throw;
        }
    });
    return first < count ? std::optional(first.load()) : std::nullopt;
}

}  // namespace unstuck::judge
