#include "puzzles/ladder/search/permutation_table.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "base/vector_clones.hpp"

namespace unstuck::ladder::search {
namespace {

using RungCount = std::uint8_t;
using CountTable = std::unique_ptr<RungCount[]>;

constexpr int fewest_table_lines = 4;
constexpr int most_table_lines = 11;
constexpr RungCount too_many = 255;
// Tracing back tries every choice among the places between two copies of the table.
constexpr int places_between_copies = 16;
// A pass works on this many entries at a time, which stay in the fastest cache.
constexpr int chunk_entries = 5040;
// Short blocks are copied as whole vectors, so reads and writes run over by up to this much.
constexpr int overrun = 32;

constexpr int factorial(int count) {
    int product = 1;
    for (int factor = 2; factor <= count; ++factor) product *= factor;
    return product;
}

// The number of the order that differs from order `code` by a swap at `gap`.
constexpr int swapped_code(int lines, int gap, int code) {
    const int block = factorial(lines - 2 - gap);
    const int radix = lines - 1 - gap;
    const int digits = code / block % (radix * (radix + 1));
    const int left = digits / radix;
    const int right = digits % radix;
    const int swapped = left > right ? right * radix + left - 1 : (right + 1) * radix + left;
    return code + (swapped - digits) * block;
}

int lehmer_code(std::span<const int> tokens) {
    int code = 0;
    for (; !tokens.empty(); tokens = tokens.subspan(1)) {
        const auto smaller =
            std::ranges::count_if(tokens, [&](int token) { return token < tokens[0]; });
        code = code * static_cast<int>(tokens.size()) + static_cast<int>(smaller);
    }
    return code;
}

// The last three gaps only shuffle each run of 4! entries.
template <int Gap, int... Entry>
[[gnu::always_inline]] inline void shuffle_runs(RungCount* to, const RungCount* from, int entries,
                                                std::integer_sequence<int, Entry...> /*entries*/) {
    using Run [[gnu::vector_size(overrun)]] = RungCount;
    for (int start = 0; start < entries; start += factorial(4)) {
        Run run;
        std::memcpy(&run, from + start, overrun);
        run = __builtin_shufflevector(run, run, swapped_code(4, Gap, Entry % factorial(4))...);
        std::memcpy(to + start, &run, overrun);
    }
}

// A swap at one gap, as moves of blocks of entries.
struct GapSwap {
    GapSwap(int lines, int gap)
        : gaps_after(lines - 2 - gap),
          block(std::min(factorial(gaps_after), chunk_entries)),
          period(factorial(lines - gap)) {
        for (int start = 0; start < period; start += block) {
            sources.push_back(swapped_code(lines, gap, start));
        }
    }

    int gaps_after;
    int block;
    int period;
    std::vector<int> sources;
};

// Fills `entries` entries of `to` from `first` on with `from` after the swap. With `unswapped`,
// the swap is optional and costs a rung.
UNSTUCK_VECTOR_CLONES void swap_chunk(const GapSwap& swap, RungCount* to, const RungCount* from,
                                      const RungCount* unswapped, int first, int entries) {
    constexpr auto run_entries = std::make_integer_sequence<int, overrun>();
    if (swap.gaps_after == 0) shuffle_runs<2>(to + first, from + first, entries, run_entries);
    if (swap.gaps_after == 1) shuffle_runs<1>(to + first, from + first, entries, run_entries);
    if (swap.gaps_after == 2) shuffle_runs<0>(to + first, from + first, entries, run_entries);
    if (swap.gaps_after > 2) {
        const int block = swap.block;
        const std::span sources(swap.sources);
        const RungCount* period_start = from + first / swap.period * swap.period;
        std::size_t next = first % swap.period / block;
        for (int start = first; start < first + entries; start += block) {
            if (block <= overrun) {
                std::memcpy(to + start, period_start + sources[next], overrun);
            } else {
                std::memcpy(to + start, period_start + sources[next], block);
            }
            if (++next < sources.size()) continue;
            next = 0;
            period_start += swap.period;
        }
    }
    if (unswapped == nullptr) return;
#pragma omp simd
    for (int code = first; code < first + entries; ++code) {
        const RungCount capped = to[code] < too_many - 1 ? to[code] : too_many - 1;
        const RungCount with_rung = capped + 1;
        to[code] = unswapped[code] < with_rung ? unswapped[code] : with_rung;
    }
}

// A given rung, or a free place.
struct TableStep {
    Rung rung;
    bool optional;
    bool touches_last;
};

// Runs of whole rows, each with few enough places.
std::vector<std::vector<TableStep>> cut_into_stretches(const Board& board, const Course& course) {
    std::vector<std::vector<TableStep>> stretches(1);
    auto given = board.rungs().begin();
    for (int row = 0, first_place = 0; row < board.rows(); ++row) {
        if (course.row_start(row + 1) - first_place > places_between_copies) {
            stretches.emplace_back();
            first_place = course.row_start(row);
        }
        for (; given != board.rungs().end() && given->row == row; ++given) {
            stretches.back().push_back({*given, false, false});
        }
        for (int place = course.row_start(row); place < course.row_start(row + 1); ++place) {
            stretches.back().push_back(
                {course.on_board(course.places()[place]), true, course.touches_previous(place)});
        }
    }
    return stretches;
}

class CountsByOrder {
public:
    explicit CountsByOrder(int lines)
        : order_(std::max(lines, fewest_table_lines)),
          entries_(factorial(std::max(lines, fewest_table_lines))) {
        std::iota(order_.begin(), order_.end(), 0);
        const int padded_lines = static_cast<int>(order_.size());
        for (int gap = 0; gap + 1 < lines; ++gap) swaps_.emplace_back(padded_lines, gap);
        copies_.push_back(new_table());
        std::fill_n(copies_[0].get(), entries_, too_many);
        copies_[0][0] = 0;
    }

    bool pass_stretch(std::span<const TableStep> steps, WorkCounter& counter) {
        const RungCount* current = copies_.back().get();
        const RungCount* before_last = nullptr;
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const TableStep& step = steps[index];
            CountTable& next = working_[(steps.size() - 1 - index) % working_.size()];
            if (!next) next = new_table();
            for (int first = 0; first < entries_; first += chunk_entries) {
                swap_chunk(
                    swaps_[step.rung.line], next.get(), step.touches_last ? before_last : current,
                    step.optional ? current : nullptr, first, std::min(entries_, chunk_entries));
                if (!counter.spend(20 + std::min(entries_, chunk_entries) / 4)) return false;
            }
            before_last = std::exchange(current, next.get());
        }
        if (!steps.empty()) copies_.push_back(std::move(working_[0]));
        return true;
    }

    [[nodiscard]] int rungs_to_finish() const { return copies_.back()[0]; }

    // Undoes the last stretch still on record, and adds its share of a best plan to `plan`.
    void trace_stretch(std::span<const TableStep> steps, std::vector<Rung>& plan) {
        if (steps.empty()) return;
        const int rungs = copies_.back()[lehmer_code(order_)];
        copies_.pop_back();
        undo_steps(steps, rungs, plan);
    }

private:
    [[nodiscard]] CountTable new_table() const {
        CountTable table = std::make_unique_for_overwrite<RungCount[]>(entries_ + overrun);
        std::fill_n(&table[entries_], overrun, too_many);
        return table;
    }

    // Recurses once for each free place of the stretch. On failure, order_ is as it was.
    bool undo_steps(std::span<const TableStep> steps, int rungs, std::vector<Rung>& plan) {
        std::size_t left = steps.size();
        for (; left > 0 && !steps[left - 1].optional; --left) cross(steps[left - 1]);
        if (left == 0 && copies_.back()[lehmer_code(order_)] == rungs) return true;
        if (left > 0) {
            const TableStep& step = steps[left - 1];
            if (undo_steps(steps.first(left - 1), rungs, plan)) return true;
            cross(step);
            if (rungs > 0 &&
                undo_steps(steps.first(left - (step.touches_last ? 2 : 1)), rungs - 1, plan)) {
                plan.push_back(step.rung);
                return true;
            }
            cross(step);
        }
        for (const TableStep& step : steps.subspan(left)) cross(step);
        return false;
    }

    void cross(const TableStep& step) {
        std::swap(order_[step.rung.line], order_[step.rung.line + 1]);
    }

    std::vector<int> order_;  // the token on each line, while tracing back
    int entries_;
    std::vector<GapSwap> swaps_;
    std::vector<CountTable> copies_;
    std::array<CountTable, 3> working_;
};

}  // namespace

std::optional<std::int64_t> PermutationTable::steps_needed(const Board& board, const Course& course,
                                                           std::size_t memory_bytes) {
    if (board.lines() > most_table_lines) return std::nullopt;
    const std::size_t entries = factorial(board.lines()) + 2 * overrun;
    const std::size_t tables = cut_into_stretches(board, course).size() + 3;
    if (tables * entries > memory_bytes) return std::nullopt;
    return static_cast<std::int64_t>((board.rungs().size() + course.place_count()) * entries / 4);
}

bool PermutationTable::advance(std::int64_t /*budget*/, Bounds& bounds, WorkCounter& counter) {
    auto stretches = cut_into_stretches(board_, course_);
    CountsByOrder table(board_.lines());
    for (const auto& steps : stretches) {
        if (!table.pass_stretch(steps, counter)) return false;
    }
    const int rungs = table.rungs_to_finish();
    bounds.raise_lower(rungs);
    if (rungs == too_many || bounds.settled()) return false;

    std::vector<Rung> plan;
    for (; !stretches.empty(); stretches.pop_back()) {
        if (!counter.spend(1'000'000)) return false;
        table.trace_stretch(stretches.back(), plan);
    }
    bounds.offer(std::move(plan));
    return false;
}

}  // namespace unstuck::ladder::search
