// A drawing with places to click: to play a case by hand, or to edit it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kit/picture/drawing.hpp"

namespace unstuck {

struct Spot {
    Point at;
    int half_width;
    int half_height;
};

// Either may break the rules; that is for `replay` and the parser to say.
struct Choice {
    Text label;
    std::optional<Spot> spot{};  // without one, it is a button beside the drawing
    std::vector<int> move{};     // in play
    std::string input{};         // in editing: the whole changed input
};

// All empty for a case that is too large to draw whole.
struct Playfield {
    Drawing drawing{};
    Text prompt{};
    std::vector<Choice> choices{};
};

}  // namespace unstuck
