#include "puzzles/ladder/picture/backtracking.hpp"

#include <vector>

#include "base/format.hpp"
#include "kit/picture/search_trace.hpp"
#include "puzzles/ladder/picture/painter.hpp"
#include "puzzles/ladder/rules/grid.hpp"

namespace unstuck::ladder::picture {
namespace {

enum CutReason { cannot_beat_best, cap_reached };

// A choice is a row and a line.
class TracedBoard final : public TracedPosition {
public:
    TracedBoard(const Board& board, const Window& window, int max_added)
        : board_(board), window_(window), grid_(board), max_added_(max_added) {}

    [[nodiscard]] Evaluation examine(std::optional<int> best) const override {
        const int count = static_cast<int>(added_.size());
        if (best && count >= *best) return {Evaluation::Kind::cut, count, *best, cannot_beat_best};
        if (is_right()) return {Evaluation::Kind::new_best, count};
        if (count == max_added_) return {Evaluation::Kind::cut, count, 0, cap_reached};
        return {};
    }

    [[nodiscard]] std::optional<TracedChoice> next_choice(
        std::optional<TracedChoice> previous) const override {
        Rung place = previous ? rung_of(*previous) : added_.empty() ? Rung{0, -1} : added_.back();
        do {
            if (++place.line == grid_.lines() - 1) place = {place.row + 1, 0};
            if (place.row == grid_.rows()) return std::nullopt;
        } while (!grid_.is_free(place));
        return TracedChoice{place.row, place.line};
    }

    void make(TracedChoice choice) override {
        grid_.add(rung_of(choice));
        added_.push_back(rung_of(choice));
    }
    void undo(TracedChoice choice) override {
        grid_.remove(rung_of(choice));
        added_.pop_back();
    }

    [[nodiscard]] Text name(TracedChoice choice) const override {
        return say("Add a rung in row {0} at line {1}", "{0}행 {1}번 세로선 오른쪽에 놓기",
                   choice[0] + 1, choice[1] + 1);
    }

    [[nodiscard]] Text remark(const Evaluation& evaluation) const override {
        if (evaluation.kind == Evaluation::Kind::new_best) {
            return say("Every token gets home with {0} added: a new best.",
                       "{0}개를 추가해 모두 제자리에 도착합니다. 새 기록입니다.", evaluation.score);
        }
        if (evaluation.reason == cap_reached) {
            return say("Cut: still wrong at the cap of {0}.",
                       "가지치기: 최대인 {0}개를 놓고도 맞지 않습니다.", max_added_);
        }
        return say("Cut: {0} added cannot beat {1}.",
                   "가지치기: {0}개로는 기록({1}개)보다 나을 수 없습니다.", evaluation.score,
                   evaluation.best);
    }

    [[nodiscard]] Drawing draw(std::optional<TracedChoice> /*just_made*/) const override {
        return draw_board(board_, window_, descend(board_, window_, added_));
    }

private:
    static Rung rung_of(TracedChoice choice) { return {choice[0], choice[1]}; }

    [[nodiscard]] bool is_right() const {
        int token = 0;
        while (token < grid_.lines() && grid_.end_line(token) == token) ++token;
        return token == grid_.lines();
    }

    const Board& board_;
    const Window& window_;
    Grid grid_;
    int max_added_;
    std::vector<Rung> added_;
};

}  // namespace

SearchView backtracking_view(const Board& board, const Window& window, int max_added,
                             const SearchOptions& options) {
    TracedBoard position(board, window, max_added);
    return trace_search(position, options);
}

}  // namespace unstuck::ladder::picture
