#include "native/runner_pool.hpp"

#include <atomic>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>

#include "base/threads.hpp"

namespace unstuck::native {
namespace {

// Hands out jobs, and hands their results back in order.
class ReorderBuffer {
public:
    // No job starts more than `lead` ahead of the results taken, which bounds the outputs held.
    ReorderBuffer(std::size_t count, std::size_t lead) : count_(count), lead_(lead) {}

    std::optional<std::size_t> next_job() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return closed_ || started_ < taken_ + lead_; });
        return closed_ || started_ == count_ ? std::nullopt : std::optional(started_++);
    }

    void put(std::size_t index, judge::Run run) {
        const std::scoped_lock lock(mutex_);
        results_.emplace(index, std::move(run));
        changed_.notify_all();
    }

    // Nothing after the last, or once closed.
    std::optional<judge::Run> take() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock,
                      [&] { return closed_ || taken_ == count_ || results_.contains(taken_); });
        if (closed_ || taken_ == count_) return std::nullopt;
        changed_.notify_all();
        return std::move(results_.extract(taken_++).mapped());
    }

    void close() {
        const std::scoped_lock lock(mutex_);
        closed_ = true;
        changed_.notify_all();
    }
    [[nodiscard]] bool is_closed() const { return closed_; }

private:
    std::size_t count_;
    std::size_t lead_;
    std::size_t started_ = 0;
    std::size_t taken_ = 0;
    std::atomic<bool> closed_ = false;
    std::map<std::size_t, judge::Run> results_;
    std::mutex mutex_;
    std::condition_variable changed_;
};

}  // namespace

RunnerPool::RunnerPool(const WorkDir& work_dir, int size) : runners_(size) {
    for (auto& runner : runners_) runner = std::make_unique<Runner>(work_dir);
}

void RunnerPool::run_in_order(std::size_t count, const Job& job, const judge::OnRun& on_run) const {
    const std::size_t workers = std::min(count, runners_.size());
    ReorderBuffer buffer(count, 16 * workers);
    const auto work = [&](std::size_t worker) {
        const Slot slot{*runners_[worker], [&] { return buffer.is_closed(); }};
        while (const auto index = buffer.next_job()) buffer.put(*index, job(*index, slot));
    };
    const auto deliver = [&] {
        for (std::size_t index = 0; auto run = buffer.take(); ++index) {
            if (!on_run(index, std::move(*run))) break;
        }
        buffer.close();
    };
    run_on_threads(static_cast<int>(workers) + 1, [&](int task) {
        try {
            task == 0 ? deliver() : work(task - 1);
        } catch (...) {
            buffer.close();
            throw;
        }
    });
}

}  // namespace unstuck::native
