// Diving heuristic: rounds the flows of the linear program (prices.hpp), one rung after another.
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
#include "puzzles/ladder/search/engine.hpp"
#include "puzzles/ladder/search/node.hpp"

namespace unstuck::ladder::search {

class Dives final : public Engine {
public:
    // `root` is in the plain view, and must outlive the engine.
    Dives(const Node& root, std::uint64_t seed, std::size_t memory_bytes);

    bool advance(std::int64_t budget, Bounds& bounds, WorkCounter& counter) override;
    [[nodiscard]] int weight(const Bounds& bounds) const override;

private:
    bool start_dive(Bounds& bounds, WorkCounter& counter);
    bool take_step(Bounds& bounds, WorkCounter& counter);
    void keep_outside_patch(const std::vector<Rung>& plan, WorkCounter& counter);
    int likeliest_place();

    const Node& root_;
    Random random_;
    Knots knots_;
    Node node_;
    bool diving_ = false;
    float warmth_ = 0;
};

}  // namespace unstuck::ladder::search
