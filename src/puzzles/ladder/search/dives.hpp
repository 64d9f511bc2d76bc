// Finds plans by rounding the flows of the linear program (prices.hpp), one rung after another.
//
// With warm prices, the flow through a place is much like the chance that a good plan has a rung
// there. A dive adds the likeliest rungs, balances the prices again, and repeats until splits alone
// finish the board. When a step makes things much worse it rules the place out instead. Once
// there is a plan, most dives keep it outside a random band of lines. Dives offer plans and prove
// nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/random.hpp"
#include "puzzles/ladder/search/draft.hpp"
#include "puzzles/ladder/search/engine.hpp"

namespace unstuck::ladder::search {

class Dives final : public Engine {
public:
    // `root` is in the plain view, and must outlive the engine.
    Dives(const Draft& root, std::uint64_t seed, std::size_t memory_bytes);

    bool advance(std::int64_t budget, Ledger& ledger, Effort& effort) override;
    [[nodiscard]] int weight(const Ledger& ledger) const override;

private:
    bool start_dive(Ledger& ledger, Effort& effort);
    bool take_step(Ledger& ledger, Effort& effort);
    void keep_outside_patch(const std::vector<Rung>& plan, Effort& effort);
    int likeliest_place();

    const Draft& root_;
    Random random_;
    Knots knots_;
    Draft draft_;
    bool diving_ = false;
    float warmth_ = 0;
};

}  // namespace unstuck::ladder::search
