// Bounded search tree: branches on the few rungs that splits cannot stand in for.
//
// A plan of cycle_bound + 2j rungs joins two loops j times. Splits alone are a polynomial problem
// (splits.hpp), so only the joins need a search. Take a knot: a loop that splits cannot mend. Any
// plan either has a rung between the knot and another loop, or mends the knot with chords of its
// own, two of which must then cross. Rungs can be added in any order, and adding that rung or that
// pair leaves a board that needs j - 1 joins. The search tries each. It is polynomial for a fixed
// j, quick for j = 1, and needs next to no memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "puzzles/ladder/search/course.hpp"
#include "puzzles/ladder/search/engine.hpp"
#include "puzzles/ladder/search/knots.hpp"

namespace unstuck::ladder::search {

// Looks for a plan that meets the lower bound, and raises the bound when there is none.
class JoinSearch final : public Engine {
public:
    enum class Verdict { mended, impossible, unknown };

    JoinSearch(const Course& course, std::size_t memory_bytes);

    bool advance(std::int64_t budget, Bounds& bounds, WorkCounter& counter) override;
    [[nodiscard]] int weight(const Bounds& bounds) const override;

    // Looks for a plan with at most this many joins. The next call with as many goes on from there.
    Verdict seek(int joins, std::int64_t budget, WorkCounter& counter);
    // After the verdict `mended`.
    [[nodiscard]] const std::vector<Rung>& plan() const { return plan_; }
    [[nodiscard]] bool out_of_memory() const { return out_of_memory_; }

private:
    // The ways to undo one knot: the places that link it to another loop, and its own chords.
    struct Branches {
        std::vector<int> links;
        std::vector<Chord> chords;

        [[nodiscard]] int count() const { return static_cast<int>(links.size() + chords.size()); }
    };

    Verdict search(int depth, int joins, int& next_branch, WorkCounter& counter);
    Verdict branch(int depth, int joins, const Branches& branches, int first, WorkCounter& counter);
    Verdict descend(int depth, int joins, std::span<const int> rungs, WorkCounter& counter);
    [[nodiscard]] Branches branches_of_shortest_knot(const Course& course) const;

    int cycle_bound_;
    std::size_t memory_bytes_;
    bool out_of_memory_ = false;
    Knots knots_;
    // The given board, and the board after each choice so far.
    std::deque<Course> stages_;
    std::vector<Rung> plan_;

    // Where the search at the root has got to.
    int joins_sought_ = 0;
    int next_root_branch_ = 0;
    std::int64_t give_up_at_ = 0;
};

}  // namespace unstuck::ladder::search
