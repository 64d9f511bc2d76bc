#include "puzzles/ladder/search_size.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/format.hpp"
#include "puzzles/ladder/rules/grid.hpp"
#include "puzzles/ladder/rules/permutation.hpp"

namespace unstuck::ladder {
namespace {

// Each keeps the rules before it.
enum class Pruning { free_places, reading_order, stop_when_right, cut_at_best, cycle_bound };

class RungTree final : public CallTree {
public:
    RungTree(const Board& board, Pruning pruning) : grid_(board), pruning_(pruning) {}

    int expand() override {
        const int count = static_cast<int>(added_.size());
        if (pruning_ >= Pruning::cut_at_best && count >= best_) return 0;
        if (pruning_ == Pruning::cycle_bound && count + fewest_missing() >= best_) return 0;
        if (pruning_ >= Pruning::stop_when_right && is_right()) {
            best_ = count;
            return 0;
        }
        if (count == official_cap) return 0;
        std::vector<Rung>& choices = choices_[count];
        choices.clear();
        Rung place = pruning_ >= Pruning::reading_order && count > 0 ? added_.back() : Rung{};
        for (; place.row < grid_.rows(); place = {place.row + 1, 0}) {
            for (; place.line + 1 < grid_.lines(); ++place.line) {
                if (grid_.is_free(place)) choices.push_back(place);
            }
        }
        return static_cast<int>(choices.size());
    }

    void descend(int child) override {
        grid_.add(added_.emplace_back(choices_[added_.size()][child]));
    }

    void ascend() override {
        grid_.remove(added_.back());
        added_.pop_back();
    }

    void forget() override { best_ = official_cap + 1; }

private:
    [[nodiscard]] bool is_right() const {
        for (int token = 0; token < grid_.lines(); ++token) {
            if (grid_.end_line(token) != token) return false;
        }
        return true;
    }

    // A permutation and its inverse have the same cycles.
    [[nodiscard]] int fewest_missing() const {
        Permutation ends(grid_.lines());
        for (int token = 0; token < grid_.lines(); ++token) ends[token] = grid_.end_line(token);
        return cycle_bound(ends);
    }

    Grid grid_;
    Pruning pruning_;
    std::vector<Rung> added_;
    std::array<std::vector<Rung>, official_cap> choices_;
    int best_ = official_cap + 1;
};

std::int64_t count_free_places(const Board& board) {
    std::int64_t places = std::int64_t{board.lines() - 1} * board.rows();
    Rung blocked_up_to{-1, 0};
    for (const Rung& rung : board.rungs()) {
        const int first =
            std::max(rung.line - 1, blocked_up_to.row == rung.row ? blocked_up_to.line + 1 : 0);
        blocked_up_to = {rung.row, std::min(rung.line + 1, board.lines() - 2)};
        places -= blocked_up_to.line - first + 1;
    }
    return places;
}

}  // namespace

SearchSize search_size(const Board& board) {
    constexpr double largest_probed_area = 4e6;  // each probed call scans the board
    const std::int64_t free_count = count_free_places(board);
    const auto free = static_cast<double>(free_count);
    const double places = (board.lines() - 1.0) * board.rows();
    const Magnitude choices(1 + free + free * (free - 1) / 2 + free * (free - 1) * (free - 2) / 6);
    SearchSize size{
        .formula = say("C(F,0) + C(F,1) + C(F,2) + C(F,3) choices of F = {0} free places",
                       "빈자리가 F = {0}개일 때 C(F,0) + C(F,1) + C(F,2) + C(F,3)",
                       with_commas(free_count)),
        .worst_case = choices,
        .stages = {{say("up to three places, in any order", "순서를 구별해 아무 자리나 세 곳까지"),
                    {},
                    Magnitude(1 + places * (1 + places * (1 + places)))}},
        .operations_per_call = board.rows(),
        .work_in_call =
            say("walking one token down, which is often enough", "세로선 하나를 끝까지 따라가 봄"),
        .steps_per_probed_call = places};
    const Text when_right = say("stop when the ladder is right", "사다리가 맞으면 멈추기");
    if (places > largest_probed_area) {
        const bool right = cycle_bound(arrival_of(board)) == 0;
        size.stages.push_back(
            {right ? when_right : say("free places, in reading order", "빈자리만 순서대로"),
             {},
             right ? Magnitude(1) : choices,
             !right});
        return size;
    }
    const auto stage = [&](const Text& rule, Pruning pruning) {
        return PruningStage{rule,
                            [board, pruning] { return std::make_unique<RungTree>(board, pruning); },
                            {},
                            pruning >= Pruning::cut_at_best};
    };
    size.stages.insert(
        size.stages.end(),
        {stage(say("only free places", "빈자리에만 놓기"), Pruning::free_places),
         stage(say("only places after the last one", "앞서 놓은 자리 뒤에만 놓기"),
               Pruning::reading_order),
         stage(when_right, Pruning::stop_when_right),
         stage(say("stop at the best count so far", "지금까지의 최소 개수에서 멈추기"),
               Pruning::cut_at_best)});
    size.stronger = {stage(say("the cycle bound", "사이클 수로 가지치기"), Pruning::cycle_bound)};
    return size;
}

}  // namespace unstuck::ladder
