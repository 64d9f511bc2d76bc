// Dynamic programming: the fewest rungs that lead to each of the N! orders of the tokens, row by
// row.
//
// It uses no bound and leaves nothing out, so its work is known in advance: one pass over N! bytes
// for each rung and each free place. Orders are numbered by their Lehmer code, in which swapping
// two neighbours changes two digits only and so moves whole blocks of the table. A copy of the
// table every few rows is enough to trace the rungs back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "puzzles/ladder/search/course.hpp"
#include "puzzles/ladder/search/engine.hpp"

namespace unstuck::ladder::search {

class PermutationTable final : public Engine {
public:
    // The steps that it would take, or nothing when it does not fit in the memory.
    static std::optional<std::int64_t> steps_needed(const Board& board, const Course& course,
                                                    std::size_t memory_bytes);

    // `course` is the plain view of `board`. Both must outlive the engine.
    PermutationTable(const Board& board, const Course& course) : board_(board), course_(course) {}

    // Does all its work in one turn. A count past 254 only raises the lower bound.
    bool advance(std::int64_t budget, Bounds& bounds, WorkCounter& counter) override;
    [[nodiscard]] int weight(const Bounds& /*bounds*/) const override { return 1; }

private:
    const Board& board_;
    const Course& course_;
};

}  // namespace unstuck::ladder::search
