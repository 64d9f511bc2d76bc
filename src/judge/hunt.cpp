#include "judge/hunt.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>
#include <span>

namespace unstuck::judge {
namespace {

class Hunter {
public:
    Hunter(Program& program, const Options& options) : program_(program), options_(options) {}

    [[nodiscard]] bool has_time() const {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - started_;
        return spent.count() < options_.budget_seconds;
    }

    void run_first_round(std::span<const TestCase> tests) {
        first_round_size_ = tests.size();
        run_round(tests, true);
        if (!result.failure || !result.failure->is_near_miss()) return;
        // "Slightly slow" would be poor advice if a later test showed something worse.
        Hunt near_miss = result;
        result.failure.reset();
        run_round(tests.subspan(result.tests), true);
        if (!result.failure) result = std::move(near_miss);
    }

    void run_round(std::span<const TestCase> tests, bool is_first) {
        std::vector<std::optional<Trial>> trials(tests.size());
        const auto stop = program_.crew().find_first(tests.size(), [&](auto index, auto& seat) {
            if (!is_first && !has_time()) return true;
            Trial& trial = trials[index].emplace(program_.attempt(tests[index], seat));
            show_progress(is_first ? first_round_size_ : 0);
            if (trial.verdict != Verdict::accepted) return true;
            trial = {{}, Run{Measurement(trial.run)}, trial.verdict};  // frees the texts
            return false;
        });
        // What ran beyond the stop is a matter of timing, and does not count.
        if (stop) trials.resize(trials[*stop] ? *stop + 1 : *stop);
        for (std::optional<Trial>& trial : trials) count(std::move(*trial), is_first);
    }

    Hunt result;

private:
    void count(Trial trial, bool is_first) {
        ++result.tests;
        result.slowest_ms = std::max(result.slowest_ms, trial.run.cpu_ms);
        result.peak_bytes = std::max(result.peak_bytes, trial.run.peak_bytes);
        if (trial.verdict != Verdict::accepted) {
            result.failure = std::move(trial);
        } else if (is_first) {
            result.passed_ms.push_back(trial.run.cpu_ms);
        }
    }

    void show_progress(std::size_t total) {
        const std::scoped_lock lock(progress_mutex_);
        if (options_.on_progress) options_.on_progress({"testing", "채점 중"}, ++done_, total);
    }

    Program& program_;
    const Options& options_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    std::mutex progress_mutex_;
    std::size_t first_round_size_ = 0;
    std::size_t done_ = 0;
};

}  // namespace

Hunt hunt(Program& program, const TestPlan& test_plan, const std::vector<TestCase>& first_round,
          const Options& options) {
    Hunter hunter(program, options);
    hunter.run_first_round(first_round);
    for (int round = 1; !hunter.result.failure && hunter.has_time(); ++round) {
        hunter.run_round(test_plan.tests(options.seed, round), false);
    }
    return std::move(hunter.result);
}

}  // namespace unstuck::judge
