#include "puzzles/ladder/picture/playfield.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "puzzles/ladder/hunt/boards.hpp"
#include "puzzles/ladder/picture/painter.hpp"

namespace unstuck::ladder::picture {
namespace {

// The board, with a choice at every place for a rung.
Playfield every_place(const Board& board, std::span<const Rung> added, const Text& prompt) {
    const Window window = choose_window(board, arrival_of(board), added);
    if (!window.is_whole()) return {};
    Playfield field{draw_board(board, window, descend(board, window, added)), prompt};
    const int half_width = window.lines.pitch() / 2;
    for (int row = 0; row < board.rows(); ++row) {
        for (int line = 0; line + 1 < board.lines(); ++line) {
            const Point at{*window.lines.position(line) + half_width, *window.rows.position(row)};
            field.choices.push_back(
                {say("Row {0}, between lines {1} and {2}", "{0}행, {1}번과 {2}번 세로선 사이",
                     row + 1, line + 1, line + 2),
                 Spot{at, half_width - 4, window.rows.pitch() / 2 - 3},
                 {row, line}});
        }
    }
    return field;
}

Choice resized(const Board& board, const Text& label, int more_lines, int more_rows) {
    const int lines = board.lines() + more_lines;
    const int rows = board.rows() + more_rows;
    std::vector<Rung> rungs = board.rungs();
    std::erase_if(rungs, [&](Rung rung) { return rung.row >= rows || rung.line + 1 >= lines; });
    return {.label = label, .input = board_text({.lines = lines, .rows = rows}, rungs)};
}

}  // namespace

Playfield next_moves(const Board& board, int max_added, std::span<const Rung> added) {
    const bool is_done = !replay(board, added).foul;
    if (!is_done && std::ssize(added) < max_added) {
        return every_place(board, added,
                           {"Choose a place for a rung.", "가로선을 놓을 자리를 고르세요."});
    }
    Playfield field = every_place(
        board, added,
        is_done
            ? Text{"Every token ends on its own line.", "모두 제자리에 도착합니다."}
            : say("At most {0} rungs may be added, and these do not finish the ladder.",
                  "가로선은 {0}개까지만 놓을 수 있는데, 이렇게는 완성되지 않습니다.", max_added));
    field.choices.clear();
    return field;
}

Playfield edits(const Board& board) {
    Playfield field = every_place(board, {},
                                  {"Choose a place to add a rung, or a rung to remove it.",
                                   "빈자리를 고르면 가로선이 생기고, 가로선을 고르면 없어집니다."});
    if (field.drawing.empty()) return field;
    for (Choice& choice : field.choices) {
        const Rung rung{choice.move[0], choice.move[1]};
        std::vector<Rung> rungs = board.rungs();
        if (std::erase(rungs, rung) == 0) rungs.insert(std::ranges::lower_bound(rungs, rung), rung);
        choice.input = board_text({.lines = board.lines(), .rows = board.rows()}, rungs);
        choice.move.clear();
    }
    field.choices.push_back(resized(board, {"Add a line", "세로선 추가"}, 1, 0));
    field.choices.push_back(resized(board, {"Remove a line", "세로선 빼기"}, -1, 0));
    field.choices.push_back(resized(board, {"Add a row", "행 추가"}, 0, 1));
    field.choices.push_back(resized(board, {"Remove a row", "행 빼기"}, 0, -1));
    return field;
}

}  // namespace unstuck::ladder::picture
