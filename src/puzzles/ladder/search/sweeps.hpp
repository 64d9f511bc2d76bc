// Iterative widening: runs ever wider beams (beam.hpp) over the views of the board that suit a
// beam.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "puzzles/ladder/search/engine.hpp"
#include "puzzles/ladder/search/node.hpp"

namespace unstuck::ladder::search {

class Sweeps final : public Engine {
public:
    // `root` is the plain view of `board`. Both must outlive the engine.
    Sweeps(const Board& board, const Node& root, std::size_t memory_bytes);

    bool advance(std::int64_t budget, Bounds& bounds, WorkCounter& counter) override;
    [[nodiscard]] int weight(const Bounds& bounds) const override;

private:
    [[nodiscard]] View next_view() const;

    const Board& board_;
    const Node& root_;
    // Cuts just below and just above a run of empty rows that is long enough to count inversions.
    std::optional<std::pair<int, int>> open_stretch_;
    bool diagonal_;
    int widest_;
    int sweeps_ = 0;
    int sweeps_at_widest_ = 0;
};

}  // namespace unstuck::ladder::search
