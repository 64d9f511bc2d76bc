#include "puzzles/eggs/search/priced/pattern_table.hpp"

#include <algorithm>
#include <memory>
#include <numeric>

namespace unstuck::eggs::search {
namespace {

// Prices are capped so that no pattern gains or loses more than `profit_range` on them. Cells
// that no pattern reaches then stay near `unreachable`, and the sum of two cells fits in 32 bits.
constexpr int price_cap = 4;
constexpr std::int32_t profit_range = 1 << 26;
constexpr std::int32_t unreachable = -8 * profit_range;

// Past the turns' rows: the end of the game, then four rows of working space.
constexpr int extra_rows = 5;

int divide_up(int value, int divisor) { return (value + divisor - 1) / divisor; }
int row_width(int cells) { return divide_up(cells, row_margin) * row_margin; }

std::size_t bytes_of_rows(int count, int cells) {
    return sizeof(std::int32_t) *
           ((count + extra_rows) * (row_width(cells) + 2 * row_margin) + row_margin);
}

void set_broken(std::int32_t* row, std::int32_t profit) {
    std::fill_n(row - row_margin, row_margin, profit);
}

void set_row(std::int32_t* row, int width, std::int32_t profit) {
    std::fill_n(row - row_margin, width + 2 * row_margin, profit);
}

}  // namespace

PatternTable::PatternTable(std::span<const Egg> eggs, int most_cells)
    : eggs_(eggs),
      kernels_(supported_row_kernels().front()),
      unit_(profit_range / price_cap / static_cast<int>(eggs.size())),
      rounded_prices_(std::make_unique_for_overwrite<std::int32_t[]>(eggs.size() * eggs.size())) {
    // Cells that divide every weight lose nothing.
    int common = 0;
    for (const Egg& egg : eggs) common = std::gcd(common, egg.weight);
    int widest = 0;
    for (const Egg& egg : eggs) {
        cell_sizes_.push_back(common * divide_up(divide_up(egg.durability, common), most_cells));
        widest = std::max(widest, divide_up(egg.durability, cell_sizes_.back()));
    }
    std::size_t bytes = bytes_of_rows(static_cast<int>(eggs.size()), widest);
    storage_.resize(bytes / sizeof(std::int32_t));
    void* start = storage_.data();
    std::align(row_margin * sizeof(std::int32_t), 1, start, bytes);
    first_row_ = static_cast<std::int32_t*>(start) + row_margin;
}

std::size_t PatternTable::bytes_for(int count, int most_cells) {
    return bytes_of_rows(count, most_cells) + sizeof(std::int32_t) * count * count;
}

void PatternTable::round_prices(int target, const Choices& choices, const Prices& prices) {
    std::int32_t* const quotes = &rounded_prices_[target * eggs_.size()];
    choices.for_each_hitter(target, [&](int held) {
        const float capped =
            std::min<float>(price_cap, std::max<float>(-price_cap, prices.of(held, target)));
        quotes[held] = static_cast<std::int32_t>(capped * static_cast<float>(unit_));
    });
    work_ += 16 * choices.options(target);
}

PatternTable::Collision PatternTable::collision(int other, std::int32_t gain) const {
    const int weight = eggs_[other].weight;
    const int size = cell_sizes_[egg_];
    if (size == 1) return {other, gain, weight, weight};
    return {other, gain, weight / size, divide_up(weight, size)};
}

void PatternTable::list_turns(const Choices& choices) {
    own_hits_.clear();
    int heaviest_target = 0;
    choices.for_each_target(egg_, [&](int target) {
        if (target == egg_) return;
        own_hits_.push_back(collision(target, rounded_prices_[target * eggs_.size() + egg_]));
        heaviest_target = std::max(heaviest_target, eggs_[target].weight);
    });
    turns_.clear();
    std::int64_t most_damage = heaviest_target;
    choices.for_each_hitter(egg_, [&](int hitter) {
        if (hitter == egg_) return;
        turns_.push_back({collision(hitter, -rounded_prices_[egg_ * eggs_.size() + hitter]),
                          choices.options(hitter) == 1});
        most_damage += eggs_[hitter].weight;
    });
    const auto later = std::ranges::partition_point(
        turns_, [&](const Turn& turn) { return turn.hit.other < egg_; });
    turns_.insert(later, {{egg_, 0, 0, 0}, true});
    // An exact test, so that rounding cannot keep a hopeless egg breakable to the last branching.
    may_break_ = choices.fate(egg_) != Fate::survives && most_damage >= eggs_[egg_].durability;
}

// Setting up a row costs as much as some 128 cells, and setting up an egg as some ten rows.
std::int64_t PatternTable::work_of_pass() const {
    return (std::ssize(turns_) + std::ssize(own_hits_) + 10) * (width_ + 128);
}

// `direction` is -1 for a row of profits to come, and 1 for a row of profits so far.
void PatternTable::take(std::int32_t* out, const std::int32_t* kept, const std::int32_t* moved,
                        const Collision& hit, int direction) const {
    kernels_.merge(out, kept, moved, direction * hit.least_cells, hit.gain, width_);
    if (hit.most_cells == hit.least_cells) return;
    kernels_.merge(out, out, moved, direction * hit.most_cells, hit.gain, width_);
}

std::optional<std::int32_t> PatternTable::fill(int egg, const Choices& choices,
                                               bool may_end_alone) {
    egg_ = egg;
    start_cell_ = divide_up(eggs_[egg].durability, cell_sizes_[egg]) - 1;
    width_ = row_width(start_cell_ + 1);
    list_turns(choices);
    const int turns = static_cast<int>(turns_.size());
    work_ += work_of_pass();

    const bool may_survive = choices.fate(egg) != Fate::breaks;
    may_pass_ = choices.allows(egg, egg);
    // Nothing hits an egg that is alone.
    may_pass_whole_ = may_end_alone && may_pass_ && may_survive &&
                      std::ranges::none_of(turns_, [&](const Turn& turn) {
                          return turn.forced && turn.hit.other > egg;
                      });
    std::int32_t* const nothing = row(turns + 1);
    set_row(nothing, width_, unreachable);
    set_row(row(turns), width_, may_survive ? 0 : unreachable);
    set_broken(row(turns), may_break_ ? unit_ : unreachable);

    for (int turn = turns - 1; turn >= 0; --turn) {
        std::int32_t* const before = row(turn);
        const std::int32_t* const after = row(turn + 1);
        const auto& [hit, forced] = turns_[turn];
        if (hit.other == egg) {
            set_row(before, width_, may_pass_whole_ ? 0 : unreachable);
            for (const Collision& own : own_hits_) take(before, before, after, own, -1);
            set_broken(before, may_pass_ ? after[-1] : unreachable);
        } else {
            take(before, forced ? nothing : after, after, hit, -1);
            set_broken(before, forced ? unreachable : after[-1]);
        }
    }
    const std::int32_t best = row(0)[start_cell_];
    if (best < unreachable / 2) return std::nullopt;
    return best;
}

// Where a best pattern is after `hit`, if one makes that hit from this cell in this turn.
std::optional<int> PatternTable::cell_after(const Collision& hit, int cell, int turn) const {
    for (const int cells : {hit.least_cells, hit.most_cells}) {
        const int next = std::max(-1, cell - cells);
        if (row(turn + 1)[next] + hit.gain == row(turn)[cell]) return next;
    }
    return std::nullopt;
}

void PatternTable::trace(Pattern& best) const {
    best.target = no_egg;
    best.hitters.clear();
    int cell = start_cell_;
    for (int turn = 0; turn < std::ssize(turns_) && cell >= 0; ++turn) {
        const auto& [hit, forced] = turns_[turn];
        if (hit.other == egg_) {
            const auto own = std::ranges::find_if(own_hits_, [&](const Collision& candidate) {
                return cell_after(candidate, cell, turn).has_value();
            });
            if (own == own_hits_.end()) break;  // it is alone
            best.target = own->other;
            cell = *cell_after(*own, cell, turn);
        } else if (forced || row(turn)[cell] != row(turn + 1)[cell]) {
            best.hitters.push_back(hit.other);
            cell = *cell_after(hit, cell, turn);
        }
    }
    best.breaks = cell < 0;
}

std::int32_t PatternTable::best_through(const std::int32_t* reached, const std::int32_t* after,
                                        const Collision& hit) const {
    std::int32_t best = kernels_.best_sum(reached, after, -hit.least_cells, width_);
    if (hit.most_cells != hit.least_cells) {
        best = std::max(best, kernels_.best_sum(reached, after, -hit.most_cells, width_));
    }
    return best + hit.gain;
}

void PatternTable::add_losses(std::span<std::int32_t> losses) {
    const int turns = static_cast<int>(turns_.size());
    work_ += 3 * work_of_pass();
    const std::int32_t best = row(0)[start_cell_];
    const auto add_loss = [&](int held, int target, std::int32_t profit) {
        losses[held * eggs_.size() + target] += best - std::max(profit, unreachable);
    };
    const std::int32_t* const nothing = row(turns + 1);
    // The best profit with which the whole egg reaches each cell, before and after a turn.
    std::int32_t* reached = row(turns + 2);
    std::int32_t* next = row(turns + 3);
    std::int32_t* const only_broken = row(turns + 4);
    for (std::int32_t* const fresh : {reached, next, only_broken})
        set_row(fresh, width_, unreachable);
    reached[start_cell_] = 0;
    set_broken(only_broken, 0);
    std::int32_t already_broken = unreachable;

    for (int turn = 0; turn < turns; ++turn) {
        const std::int32_t* const after = row(turn + 1);
        const auto& [hit, forced] = turns_[turn];
        if (hit.other == egg_) {
            if (!may_pass_whole_) add_loss(egg_, egg_, already_broken + after[-1]);
            set_row(next, width_, unreachable);
            for (const Collision& own : own_hits_) {
                add_loss(egg_, own.other, best_through(reached, after, own));
                take(next, next, reached, own, 1);
            }
            // A pattern that passes alone ends here; the rows before this one have counted it.
        } else {
            add_loss(hit.other, egg_, best_through(reached, after, hit));
            if (hit.other < egg_ && may_pass_) {
                already_broken = std::max(forced ? unreachable : already_broken,
                                          best_through(reached, only_broken, hit));
            }
            take(next, forced ? nothing : reached, reached, hit, 1);
        }
        std::swap(reached, next);
    }
}

}  // namespace unstuck::eggs::search
