#include "explain/terminal_drawing.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <map>
#include <span>

#include "base/columns.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"

namespace unstuck {
namespace {

int column_at(int x) { return (x + (x < 0 ? -column_pixels : column_pixels) / 2) / column_pixels; }

char level_character(const Route& route) {
    if (route.ink == Ink::bad) return 'x';
    if (route.stroke == Stroke::dotted) return '.';
    return route.stroke == Stroke::bold || route.stroke == Stroke::marked_bar ? '=' : '-';
}

// The points that a terminal has room for.
std::span<const Point> terminal_points(const Route& route) {
    const std::span<const Point> points = route.points;
    if (route.stroke == Stroke::trail) return {};
    return route.stroke == Stroke::arrow ? points.subspan(1, points.size() - 2) : points;
}

class CharacterCanvas {
public:
    CharacterCanvas(const Drawing& drawing, const TerminalStyle& style) : style_(style) {
        for (const Figure& figure : drawing) {
            std::visit([this](const auto& shape) { reserve_lines(shape); }, figure);
        }
        for (const Figure& figure : drawing) {
            std::visit([this](const auto& shape) { paint(shape); }, figure);
        }
    }

    [[nodiscard]] std::vector<std::string> lines() const {
        int left = std::numeric_limits<int>::max();
        for (const auto& [y, cells] : lines_) {
            if (!cells.empty()) left = std::min(left, cells.begin()->first);
        }
        std::vector<std::string> texts;
        texts.reserve(lines_.size());
        for (const auto& [y, cells] : lines_) texts.push_back(text_of(cells, left));
        return texts;
    }

private:
    struct Cell {
        std::string character;  // empty behind a wide one
        Ink ink = Ink::plain;
    };
    using Cells = std::map<int, Cell>;

    void reserve_lines(const auto& shape) { lines_.try_emplace(shape.at.y); }
    void reserve_lines(const Route& route) {
        for (const Point& point : terminal_points(route)) lines_.try_emplace(point.y);
    }

    void paint(const Piece& piece) {
        write(piece.at, formatted(fmt::runtime(piece.look->pattern), piece.label), Anchor::middle,
              piece.look->ink);
    }
    void paint(const Badge& badge) { write(badge.at, badge.label, Anchor::middle, Ink::plain); }
    void paint(const Label& label) {
        write(label.at, label.text.in(style_.language), label.anchor, label.ink);
    }
    void paint(const Route& route) {
        const std::span<const Point> points = terminal_points(route);
        for (std::size_t next = 1; next < points.size(); ++next) {
            paint_segment(points[next - 1], points[next], route);
        }
        if (route.stroke != Stroke::arrow) return;
        write(points.front(), "+", Anchor::middle, route.ink);
        write(points.back(), "v", Anchor::middle, route.ink);
    }

    void paint_segment(Point from, Point to, const Route& route) {
        if (from.x == to.x) {
            const auto end = lines_.upper_bound(std::max(from.y, to.y));
            for (auto line = lines_.find(std::min(from.y, to.y)); line != end; ++line) {
                cross(line->second[column_at(from.x)], route.stroke == Stroke::dotted ? ':' : '|',
                      route.ink);
            }
            return;
        }
        const int last = column_at(std::max(from.x, to.x));
        for (int column = column_at(std::min(from.x, to.x)); column <= last; ++column) {
            cross(lines_[from.y][column], level_character(route), route.ink);
        }
    }

    static void cross(Cell& cell, char stroke, Ink ink) {
        const auto upright = [](char character) { return character == '|' || character == ':'; };
        const bool meets = !cell.character.empty() &&
                           (cell.character == "+" || upright(cell.character[0]) != upright(stroke));
        cell = {std::string(1, meets ? '+' : stroke), ink};
    }

    void write(Point at, std::string_view text, Anchor anchor, Ink ink) {
        const int width = display_width(text);
        const std::array lead{0, width / 2, width};
        int column = column_at(at.x) - lead[static_cast<int>(anchor)];
        while (!text.empty()) {
            const std::string_view character = text.substr(0, first_character(text).bytes);
            lines_[at.y][column++] = {std::string(character), ink};
            if (display_width(character) == 2) lines_[at.y][column++] = {"", ink};
            text.remove_prefix(character.size());
        }
    }

    [[nodiscard]] std::string text_of(const Cells& cells, int column) const {
        std::string text;
        for (auto cell = cells.begin(); cell != cells.end();) {
            text.append(cell->first - column, ' ');
            column = cell->first;
            const Ink ink = cell->second.ink;
            std::string run;
            for (; cell != cells.end() && cell->first == column && cell->second.ink == ink;
                 ++cell) {
                run += cell->second.character;
                ++column;
            }
            text += inked(run, ink, style_);
        }
        return text;
    }

    TerminalStyle style_;
    std::map<int, Cells> lines_;
};

}  // namespace

std::string inked(std::string_view text, Ink ink, const TerminalStyle& style) {
    if (!style.colour || ink == Ink::plain) return std::string(text);
    constexpr std::array codes{"0", "2", "1;33", "1;32", "1;31"};
    return formatted("\x1b[{}m{}\x1b[0m", codes[static_cast<int>(ink)], text);
}

std::vector<std::string> drawing_lines(const Drawing& drawing, const TerminalStyle& style) {
    return CharacterCanvas(drawing, style).lines();
}

}  // namespace unstuck
