// Pricing subproblem: one egg's most profitable pattern, by dynamic programming over turns and
// remaining durability.
//
// The egg earns one unit if it breaks, is paid for its own hit and pays for each hit that it
// takes. It obeys the rules as far as it can see them: nothing hits it once it is broken, and it
// must hit if it is whole in its turn. So every real game gives it a pattern in the table.
//
// A large durability is counted in coarse cells. A weight that is no whole number of cells may
// then count as either neighbouring number, as the pattern likes. The true remaining durability,
// rounded up, always moves by one of the two, so every real game is still in the table.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "puzzles/eggs/search/priced/choices.hpp"
#include "puzzles/eggs/search/priced/pattern.hpp"
#include "puzzles/eggs/search/priced/prices.hpp"
#include "puzzles/eggs/search/priced/row_kernels.hpp"

namespace unstuck::eggs::search {

class PatternTable {
public:
    // No durability takes more than `most_cells` cells.
    PatternTable(std::span<const Egg> eggs, int most_cells);

    // The profit of a broken egg. All profits are integers, with prices rounded to this scale.
    [[nodiscard]] std::int32_t unit() const { return unit_; }
    // Cells filled or read so far, as a measure of time.
    [[nodiscard]] std::int64_t work() const { return work_; }

    // Rounds the prices of the hits on `target`, for the fills to come. Both eggs of a hit read the
    // same integer, so what one pays the other gains, however the floating point came out.
    void round_prices(int target, const Choices& choices, const Prices& prices);

    // Once every egg has its prices rounded: fills the table and gives the best profit, if there is
    // a pattern. `may_end_alone` admits games in which the last whole egg passes for want of a
    // target.
    std::optional<std::int32_t> fill(int egg, const Choices& choices, bool may_end_alone);

    // These two read the table, after a fill that gave a profit.
    void trace(Pattern& best) const;
    // Adds, to losses[held * N + target], how much profit the egg loses at least if that hit (or
    // pass) is made, for each one that the egg has a part in.
    void add_losses(std::span<std::int32_t> losses);

    static std::size_t bytes_for(int count, int most_cells);

private:
    // A collision that the egg may have.
    struct Collision {
        int other;
        std::int32_t gain;
        int least_cells;
        int most_cells;
    };
    // A turn that may touch the egg: its own if `hit.other` is the egg.
    struct Turn {
        Collision hit;
        bool forced;
    };

    [[nodiscard]] Collision collision(int other, std::int32_t gain) const;
    void list_turns(const Choices& choices);
    [[nodiscard]] std::int64_t work_of_pass() const;
    void take(std::int32_t* out, const std::int32_t* kept, const std::int32_t* moved,
              const Collision& hit, int direction) const;
    [[nodiscard]] std::int32_t best_through(const std::int32_t* reached, const std::int32_t* after,
                                            const Collision& hit) const;
    [[nodiscard]] std::optional<int> cell_after(const Collision& hit, int cell, int turn) const;

    // Row t, cell c: the best profit from turn t on with c + 1 cells of durability left. Cells
    // below 0 stand for the broken egg.
    [[nodiscard]] std::int32_t* row(int turn) const {
        return first_row_ + turn * (width_ + 2 * row_margin);
    }

    std::span<const Egg> eggs_;
    RowKernels kernels_;
    std::int32_t unit_;
    std::vector<int> cell_sizes_;
    std::unique_ptr<std::int32_t[]>
        rounded_prices_;  // [target * N + held]; large, so never cleared
    std::vector<std::int32_t> storage_;
    std::int32_t* first_row_;
    std::int64_t work_ = 0;

    // About the egg of the last fill.
    int egg_ = 0;
    int start_cell_ = 0;
    int width_ = 0;
    bool may_pass_ = false;
    bool may_pass_whole_ = false;
    bool may_break_ = false;
    std::vector<Turn> turns_;
    std::vector<Collision> own_hits_;
};

}  // namespace unstuck::eggs::search
