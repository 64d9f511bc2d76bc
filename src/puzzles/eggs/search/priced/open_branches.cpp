#include "puzzles/eggs/search/priced/open_branches.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace unstuck::eggs::search {
namespace {

// With this many branches waiting, the search goes depth first.
constexpr int most_waiting = 256;

}  // namespace

OpenBranches::OpenBranches(std::span<const Egg> eggs, Bounds& bounds, std::size_t memory_bytes)
    : eggs_(eggs), bounds_(bounds), memory_bytes_(memory_bytes) {}

std::optional<Branch> OpenBranches::take() {
    const std::scoped_lock lock(mutex_);
    if (abandoned_ || (waiting_.empty() && taken_ > 0)) return std::nullopt;
    ++taken_;
    if (!root_) {
        return Branch{Choices(static_cast<int>(eggs_.size())),
                      ConvexCombination(eggs_, bounds_.plan())};
    }
    if (waiting_.empty()) return root_;
    // The highest bound is the likeliest to hide a plan, but only depth first keeps the store
    // small.
    const bool roomy = std::ssize(waiting_) < most_waiting && waiting_bytes_ < memory_bytes_ / 4;
    const auto chosen =
        roomy ? std::ranges::max_element(waiting_, {}, &Waiting::bound) : waiting_.end() - 1;
    Waiting next = std::move(*chosen);
    waiting_.erase(chosen);
    waiting_bytes_ -= next.bytes;
    if (!next.combination) next.combination = root_->combination;
    return Branch{std::move(next.choices), std::move(*next.combination), true};
}

void OpenBranches::put(Branch branch, std::int64_t bound) {
    const std::size_t bare_bytes = sizeof(Waiting) + Choices::bytes_for(branch.choices.size());
    Waiting waiting{std::move(branch.choices), std::nullopt, bare_bytes, bound};
    const std::size_t full_bytes = bare_bytes + branch.combination.bytes();
    const std::scoped_lock lock(mutex_);
    // Half of the memory is kept for bare branches.
    if (waiting_bytes_ + full_bytes <= memory_bytes_ / 2) {
        waiting.combination = std::move(branch.combination);
        waiting.bytes = full_bytes;
    }
    if (waiting_bytes_ + waiting.bytes > memory_bytes_) {
        abandoned_ = true;
        return;
    }
    waiting_bytes_ += waiting.bytes;
    waiting_.push_back(std::move(waiting));
}

void OpenBranches::close() {
    const std::scoped_lock lock(mutex_);
    assert(taken_ > 0);
    --taken_;
    if (taken_ == 0 && waiting_.empty() && !abandoned_) bounds_.cap(bounds_.upper() - 1);
}

void OpenBranches::close_root(Branch root) {
    const std::scoped_lock lock(mutex_);
    root_ = std::move(root);
    has_root_ = true;
    --taken_;
}

std::shared_ptr<const Guide> OpenBranches::guide() const {
    const std::scoped_lock lock(mutex_);
    return guide_;
}

void OpenBranches::publish(Guide guide) {
    const std::scoped_lock lock(mutex_);
    guide_ = std::make_shared<const Guide>(std::move(guide));
}

}  // namespace unstuck::eggs::search
