// The shapes that every puzzle draws with.
//
// Positions are in pixels. A terminal gives each `column_pixels` one column and each height in
// use one line, so shapes that belong on one line must have exactly the same y.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "unstuck/text.hpp"

namespace unstuck {

inline constexpr int column_pixels = 10;

struct Point {
    int x = 0;
    int y = 0;
};

enum class Ink { plain, faint, accent, good, bad };

// How one kind of piece appears in each medium.
struct Look {
    std::string_view art;      // an id in the puzzle's artwork, drawn around the origin
    std::string_view pattern;  // for a terminal, with {} for the label
    Ink ink;                   // for a terminal
    int half_width;
    int half_height;
    int label_drop = 0;      // from the centre
    bool stretches = false;  // to fit a long label, which otherwise shrinks
};

// A thing of the puzzle, with a number on it.
struct Piece {
    Point at;
    const Look* look;
    std::string label{};
    std::string tag{};  // a small number at its corner; terminals leave it out
};

inline constexpr int no_series = -1;  // grey

// A number in the colour of a series.
struct Badge {
    Point at;
    std::string label;
    int series;
};

enum class Stroke {
    thin,
    bold,
    dotted,
    bar,
    marked_bar,
    arrow,  // rises, runs level, and points down
    trail,  // a wide band in the colour of its series; terminals leave it out
};

// Every segment is level or upright, except in a trail.
struct Route {
    std::vector<Point> points;
    Stroke stroke = Stroke::thin;
    Ink ink = Ink::plain;
    int series = 0;
};

enum class Anchor { start, middle, end };

struct Label {
    Point at;
    Text text;
    Anchor anchor = Anchor::middle;
    Ink ink = Ink::plain;
};

using Figure = std::variant<Piece, Badge, Route, Label>;

// From back to front.
using Drawing = std::vector<Figure>;

}  // namespace unstuck
