#include "base/search_control.hpp"

#include <gmock/gmock.h>

#include <stdexcept>

namespace unstuck {
namespace {

TEST(SearchControl, StaysStoppedOnceCancelled) {
    std::atomic<bool> cancelled = false;
    const SearchOptions options{.cancelled = &cancelled};
    SearchControl control(options);
    EXPECT_FALSE(control.should_stop());
    cancelled = true;
    EXPECT_TRUE(control.should_stop());
    cancelled = false;
    EXPECT_TRUE(control.should_stop());
}

TEST(SearchControl, ProgressOnlyTightens) {
    Progress latest;
    const SearchOptions options{
        .on_progress = [&](const Progress& progress) { latest = progress; }};
    SearchControl control(options);
    control.report(3, 9);
    control.report(2, 7);
    control.report(4, std::nullopt);
    EXPECT_EQ(latest.lower, 4);
    EXPECT_EQ(latest.upper, 7);
}

TEST(SearchControlThreads, AFailingTaskStopsTheOthers) {
    const SearchOptions options{.threads = 3};
    SearchControl control(options);
    const auto task = [&](int index) {
        if (index == 1) throw std::length_error("full");
        while (!control.should_stop()) continue;
    };
    EXPECT_THROW(control.run_tasks(3, task), std::length_error);
}

}  // namespace
}  // namespace unstuck
