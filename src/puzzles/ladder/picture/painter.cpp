#include "puzzles/ladder/picture/painter.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "base/format.hpp"

namespace unstuck::ladder::picture {
namespace {

int margin_x(const Window& window) {
    return -window.lines.pitch() / 2 / column_pixels * column_pixels - 10;
}

// A rung to a line that is not shown is drawn as a stub.
void draw_rung(Drawing& drawing, const Window& window, Rung rung, Stroke stroke, Ink ink) {
    const std::optional<int> y = window.rows.position(rung.row);
    if (!y || rung.line > window.lines.shown().back()) return;
    const std::optional<int> left = window.lines.position(rung.line);
    const std::optional<int> right = window.lines.position(rung.line + 1);
    if (!left && !right) return;
    const int from = left ? *left : *right - column_pixels;
    const int to = right ? *right : *left + column_pixels;
    drawing.emplace_back(Route{{{from, *y}, {to, *y}}, stroke, ink});
}

void draw_given_rungs(Drawing& drawing, const Board& board, const Window& window) {
    for (const int row : window.rows.shown()) {
        drawing.emplace_back(Label{{margin_x(window), *window.rows.position(row)},
                                   verbatim(std::to_string(row + 1)),
                                   Anchor::end,
                                   Ink::faint});
        for (const Rung& rung : std::ranges::equal_range(board.rungs(), row, {}, &Rung::row)) {
            draw_rung(drawing, window, rung, Stroke::bar, Ink::plain);
        }
    }
}

void draw_folds(Drawing& drawing, const Window& window, int top, int bottom) {
    for (const Axis::Fold& fold : window.rows.folds()) {
        const int right = window.lines.end() - window.lines.pitch();
        drawing.emplace_back(
            Route{{{0, fold.position}, {right, fold.position}}, Stroke::dotted, Ink::plain});
        drawing.emplace_back(Label{{margin_x(window), fold.position},
                                   verbatim(formatted("(+{})", fold.hidden)),
                                   Anchor::end,
                                   Ink::faint});
    }
    for (const Axis::Fold& fold : window.lines.folds()) {
        drawing.emplace_back(
            Route{{{fold.position, top}, {fold.position, bottom}}, Stroke::dotted, Ink::plain});
    }
}

// Where the token leaves the window, its trail breaks off; between folded rows it cuts across.
void draw_trail(Drawing& drawing, const Window& window, const Descent& descent, int token,
                int series) {
    std::vector<Point> points;
    const auto finish_piece = [&] {
        if (points.size() > 1)
            drawing.emplace_back(Route{points, Stroke::trail, Ink::plain, series});
        points.clear();
    };
    for (const Descent::Level& level : descent.levels) {
        const auto found = std::ranges::find(level.tokens, token);
        if (found == level.tokens.end()) {
            if (window.rows.folds().empty()) finish_piece();
            continue;
        }
        const int x = *window.lines.position(window.lines.shown()[found - level.tokens.begin()]);
        const bool straight_on =
            points.size() > 1 && points.back().x == x && points.end()[-2].x == x;
        if (straight_on) points.pop_back();
        points.push_back({x, level.y});
    }
    finish_piece();
}

int series_of(int token, std::span<const int> traced) {
    const auto found = std::ranges::find(traced, token);
    return found == traced.end() ? no_series : static_cast<int>(found - traced.begin());
}

void draw_tokens(Drawing& drawing, const Window& window, const Descent& descent,
                 std::span<const int> traced) {
    const std::vector<int>& lines = window.lines.shown();
    const int bottom = descent.levels.back().y;
    for (const auto& [y, name] : {std::pair{descent.levels.front().y, Text{"start", "출발"}},
                                  {bottom, Text{"end", "도착"}}}) {
        drawing.emplace_back(Label{{margin_x(window), y}, name, Anchor::end, Ink::faint});
    }
    for (const int line : lines) {
        const int x = *window.lines.position(line);
        const int token = descent.arrival[line];
        drawing.emplace_back(Badge{
            {x, descent.levels.front().y}, std::to_string(line + 1), series_of(line, traced)});
        drawing.emplace_back(
            Badge{{x, bottom}, std::to_string(token + 1), series_of(token, traced)});
        drawing.emplace_back(Label{{x, bottom + 24},
                                   verbatim(token == line ? "O" : "X"),
                                   Anchor::middle,
                                   token == line ? Ink::good : Ink::bad});
    }
}

void shift(Point& point, Point by) { point = {point.x + by.x, point.y + by.y}; }
void shift(Route& route, Point by) {
    for (Point& point : route.points) shift(point, by);
}
void shift(auto& shape, Point by) { shift(shape.at, by); }

// The columns of the widest label in the margin.
int margin_columns(const Window& window) {
    std::size_t widest = std::max(std::string_view("start").size(),
                                  std::to_string(window.rows.shown().back() + 1).size());
    for (const Axis::Fold& fold : window.rows.folds()) {
        widest = std::max(widest, std::to_string(fold.hidden).size() + 3);
    }
    return static_cast<int>(widest);
}

}  // namespace

Drawing draw_board(const Board& board, const Window& window, const Descent& descent,
                   std::span<const int> traced, std::optional<Rung> illegal) {
    Drawing drawing;
    // Under the ladder, like a marker pen.
    for (const int token : traced)
        draw_trail(drawing, window, descent, token, series_of(token, traced));
    const int top = descent.levels.front().y;
    const int bottom = descent.levels.back().y;
    for (const int line : window.lines.shown()) {
        const int x = *window.lines.position(line);
        drawing.emplace_back(Route{{{x, top}, {x, bottom}}, Stroke::bar, Ink::plain});
    }
    draw_folds(drawing, window, top, bottom);
    draw_given_rungs(drawing, board, window);
    for (const Rung& rung : descent.added) {
        draw_rung(drawing, window, rung, Stroke::marked_bar, Ink::accent);
    }
    if (illegal) draw_rung(drawing, window, *illegal, Stroke::marked_bar, Ink::bad);
    draw_tokens(drawing, window, descent, traced);
    return drawing;
}

Drawing draw_board(const Board& board, const Window& window, const Descent& descent) {
    return draw_board(board, window, descent, descent.strays_to_trace());
}

Drawing arranged(const Window& window, std::vector<Panel> panels) {
    constexpr int terminal_width = 80 * column_pixels;
    constexpr int title_width = 15 * column_pixels;
    constexpr int tokens_and_title_height = 150;
    const int board_width = window.lines.end() - window.lines.pitch();
    const int gap = 2 * -margin_x(window) + (margin_columns(window) + 1) * column_pixels;
    const int panel_width = std::max(board_width + gap, title_width);
    const Point step = std::ssize(panels) * panel_width <= terminal_width
                           ? Point{panel_width, 0}
                           : Point{0, window.rows.end() + tokens_and_title_height};
    Drawing drawing;
    Point origin;
    for (Panel& panel : panels) {
        panel.board.emplace_back(
            Label{{board_width / 2, -token_clearance - 32}, std::move(panel.title)});
        for (Figure& figure : panel.board) {
            std::visit([origin](auto& shape) { shift(shape, origin); }, figure);
            drawing.push_back(std::move(figure));
        }
        shift(origin, step);
    }
    return drawing;
}

std::vector<LegendEntry> board_legend(const Window& window, bool with_illegal) {
    const auto rung = [](Stroke stroke, Ink ink) {
        return Route{{{-12, 0}, {12, 0}}, stroke, ink};
    };
    std::vector<LegendEntry> legend{
        {rung(Stroke::bar, Ink::plain), {"given rung", "원래 있던 가로선"}},
        {rung(Stroke::marked_bar, Ink::accent), {"added rung", "추가한 가로선"}},
        {Badge{{}, "n", no_series}, {"the token from line n", "n번 세로선에서 출발한 말"}},
        {Route{{{-12, 0}, {12, 0}}, Stroke::trail}, {"a token's route", "말이 지나는 길"}},
        {Label{{}, verbatim("O"), Anchor::middle, Ink::good}, {"on its own line", "제자리에 도착"}},
        {Label{{}, verbatim("X"), Anchor::middle, Ink::bad},
         {"on another line", "다른 곳에 도착"}}};
    if (!window.rows.folds().empty()) {
        legend.push_back({Label{{}, verbatim("(+k)"), Anchor::middle, Ink::faint},
                          {"k rows left out", "생략한 행 k개"}});
    }
    if (with_illegal) {
        legend.push_back(
            {rung(Stroke::marked_bar, Ink::bad), {"illegal rung", "놓을 수 없는 가로선"}});
    }
    return legend;
}

}  // namespace unstuck::ladder::picture
