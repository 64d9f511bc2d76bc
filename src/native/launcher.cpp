#include "native/launcher.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "native/batch.hpp"

namespace unstuck::native {
namespace {

using Inputs = std::span<const std::string_view>;

struct Launched {
    Run run;
    std::unique_ptr<TemporaryFolder> folder;
};

Launched launch(const Launcher& launcher, const Words& words, std::string_view input,
                const judge::RunOptions& options, const RunnerPool::Slot& slot,
                const std::map<std::string, std::string_view>& files = {}) {
    Launched launched{{}, launcher.workspace->run_folder(launcher.executable)};
    const std::filesystem::path& folder = launched.folder->path();
    for (const auto& [name, bytes] : files) write_file(folder / name, bytes);
    for (const FixedFile& file : launcher.fixed_files) {
        std::error_code error;
        std::filesystem::create_directories((folder / file.path).parent_path(), error);
        if (!error && file.holds_input && !std::filesystem::exists(folder / file.path, error))
            write_file(folder / file.path, input);
    }
    ProcessLimits limits = launcher.limits;
    limits.cpu_ms = options.cpu_ms;
    limits.output_bytes = options.output_bytes;
    launched.run = Workspace::run(launcher.executable, words, folder, limits, input, slot);
    for (const FixedFile& file : launcher.fixed_files) {
        if (!launched.run.output.empty() || !may_hold_output(file)) continue;
        launched.run.output = file_left_in(folder, file.path).value_or("");
    }
    return launched;
}

// Gets the runs of a list of inputs in order, by batches where it can.
class BatchedRuns {
public:
    BatchedRuns(const Launcher& launcher, Inputs inputs, const judge::RunOptions& options)
        : launcher_(launcher),
          pool_(launcher.workspace->pool()),
          inputs_(inputs),
          options_(options) {}

    void deliver(const judge::OnRun& on_run) {
        for (bool wanted = true; wanted && next_ < inputs_.size();) {
            if (!ready_.contains(next_) && fits_batch(next_)) run_batches();
            if (auto ready = ready_.extract(next_)) {
                wanted = on_run(next_++, std::move(ready.mapped()));
                continue;
            }
            // Slow tests come together, so the next few get a process each too.
            const std::size_t first = next_;
            std::size_t end = first + 1;
            while (end < inputs_.size() && !ready_.contains(end) &&
                   (end < first + 8 || !fits_batch(end)))
                ++end;
            pool_.run_in_order(
                end - first,
                [&](std::size_t index, const RunnerPool::Slot& slot) {
                    return launcher_.run_on(slot, inputs_[first + index], options_);
                },
                [&](std::size_t, Run run) { return wanted = on_run(next_++, std::move(run)); });
        }
    }

private:
    [[nodiscard]] bool fits_batch(std::size_t index) const {
        constexpr std::size_t most_bytes = std::size_t{64} << 10;
        return launcher_.batches == true && inputs_.size() > 1 &&
               options_.cpu_ms >= batch_budget_ms && inputs_[index].size() <= most_bytes &&
               !loners_.contains(index);
    }

    // Deals the next inputs out to the cores. A start costs as much as dozens of runs, so a few
    // inputs go to one.
    void run_batches() {
        constexpr std::size_t fewest = 32;
        constexpr std::size_t most = 128;
        std::vector<std::size_t> due;
        for (std::size_t index = next_; index < inputs_.size() && due.size() < most * pool_.size();
             ++index) {
            if (ready_.contains(index)) continue;
            if (!fits_batch(index)) break;
            due.push_back(index);
        }
        std::vector<std::vector<std::size_t>> hands(
            std::clamp<std::size_t>(due.size() / fewest, 1, pool_.size()));
        for (std::size_t nth = 0; nth < due.size(); ++nth)
            hands[nth % hands.size()].push_back(due[nth]);
        const auto run_hand = [&](std::size_t hand, const RunnerPool::Slot& slot) {
            std::vector<std::string_view> inputs;
            for (const std::size_t index : hands[hand]) inputs.push_back(inputs_[index]);
            return launch(launcher_, launcher_.executable.recipe.batch_run, batch_request(inputs),
                          {batch_budget_ms + std::min(options_.cpu_ms, batch_budget_ms)}, slot)
                .run;
        };
        pool_.run_in_order(hands.size(), run_hand, [&](std::size_t hand, const Run& driver) {
            // No run took more than the whole process, but any of them may have taken that
            // much.
            if (4 * driver.peak_bytes > 3 * launcher_.limits.memory_bytes) {
                loners_.insert(hands[hand].begin(), hands[hand].end());
                return true;
            }
            std::vector<Run> runs = batch_replies(driver);
            runs.resize(std::min(runs.size(), hands[hand].size()));
            for (std::size_t nth = 0; nth < runs.size(); ++nth) {
                runs[nth].peak_bytes = launcher_.start_bytes.value_or(driver.peak_bytes);
                ready_[hands[hand][nth]] = std::move(runs[nth]);
            }
            const bool cut_short =
                (!driver.succeeded() || runs.empty()) && runs.size() < hands[hand].size();
            if (cut_short) loners_.insert(hands[hand][runs.size()]);
            return true;
        });
    }

    const Launcher& launcher_;
    const RunnerPool& pool_;
    Inputs inputs_;
    judge::RunOptions options_;
    std::size_t next_ = 0;

    std::map<std::size_t, Run> ready_;
    std::set<std::size_t> loners_;  // too slow or too large for a batch
};

Launched try_briefly(const Launcher& launcher, const Words& words, std::string_view input) {
    return launch(launcher, words, input, {std::min(launcher.limits.cpu_ms, 2 * batch_budget_ms)},
                  launcher.workspace->pool().first_slot());
}

bool alike(const Run& one, const Run& other) {
    return one.succeeded() == other.succeeded() && one.output == other.output;
}

}  // namespace

void Launcher::run(Inputs inputs, const judge::RunOptions& options,
                   const judge::OnRun& on_run) const {
    BatchedRuns(*this, inputs, options).deliver(on_run);
}

Run Launcher::run_on(const RunnerPool::Slot& slot, std::string_view input,
                     const judge::RunOptions& options, const Words& arguments,
                     const std::map<std::string, std::string_view>& files) const {
    return launch(*this, executable.recipe.run + arguments, input, options, slot, files).run;
}

bool Launcher::try_fixed_files(std::string_view input) {
    if (fixed_files.empty()) return false;
    const Launched first = try_briefly(*this, executable.recipe.run, input);
    for (FixedFile& file : fixed_files) {
        if (file_left_in(first.folder->path(), file.path) != input) file.holds_input = false;
    }
    Launcher without = *this;
    without.fixed_files.clear();
    return !alike(try_briefly(*this, executable.recipe.run, input).run,
                  try_briefly(without, executable.recipe.run, input).run);
}

void Launcher::try_sharing(std::string_view input) {
    if (batches.has_value()) return;
    const Recipe& recipe = executable.recipe;
    batches = false;
    // The time and memory of a batch are not those of a run, so tight limits rule batches out.
    if (recipe.batch_run.empty() || !fixed_files.empty() || limits.cpu_ms < 4 * batch_budget_ms)
        return;
    batches = recipe.batch_forks;
    if (recipe.batch_forks) return;
    const Run alone = try_briefly(*this, recipe.run, input).run;
    if (alone.peak_bytes >= limits.memory_bytes / 2) return;
    const std::vector<Run> batched =
        batch_replies(try_briefly(*this, recipe.batch_run, batch_request({&input, 1})).run);
    start_bytes = alone.peak_bytes;
    batches = !batched.empty() && alike(batched[0], alone);
}

}  // namespace unstuck::native
