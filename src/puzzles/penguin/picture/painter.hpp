#pragma once

#include <span>
#include <vector>

#include "kit/picture/scene.hpp"
#include "puzzles/penguin/picture/outline.hpp"

namespace unstuck::penguin::picture {

// What has happened to one node.
struct NodeState {
    int broken = 0;
    int fallen = 0;
    int hidden_gone = 0;
    int blow = 0;           // its place in the order of breaking, from 1, when that is shown
    Ink link = Ink::plain;  // any other ink marks the link from its parent
    bool measured = true;   // for a support: its distance is shown
    bool illegal = false;
};

Drawing draw_ice(const Outline& outline, std::span<const NodeState> states);

// Only what occurs.
std::vector<LegendEntry> ice_legend(const Outline& outline, std::span<const NodeState> states);

}  // namespace unstuck::penguin::picture
