// A row of eggs in the middle of a game, and how it is drawn.
#pragma once

#include <optional>
#include <vector>

#include "kit/picture/scene.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs::picture {

// Keeps the durabilities. Whether a hit is legal is for `replay` to say.
class Row {
public:
    explicit Row(const Tray& tray) : start_(&tray.eggs()), eggs_(tray.eggs()) {}

    [[nodiscard]] int size() const { return static_cast<int>(eggs_.size()); }
    [[nodiscard]] const Egg& operator[](int egg) const { return eggs_[egg]; }
    [[nodiscard]] bool whole(int egg) const { return eggs_[egg].durability > 0; }
    [[nodiscard]] bool untouched(int egg) const { return eggs_[egg] == (*start_)[egg]; }
    [[nodiscard]] std::vector<int> broken() const;

    void play(Hit hit) { wear(hit, -1); }
    void undo(Hit hit) { wear(hit, 1); }

private:
    void wear(Hit hit, int sign) {
        eggs_[hit.held].durability += sign * eggs_[hit.target].weight;
        eggs_[hit.target].durability += sign * eggs_[hit.held].weight;
    }

    const std::vector<Egg>* start_;
    std::vector<Egg> eggs_;
};

// The eggs that a drawing has room for, side by side.
class Columns {
public:
    // As many of `wanted` as fit, and then the first of the others.
    Columns(const Tray& tray, const std::vector<int>& wanted);

    [[nodiscard]] int size() const { return static_cast<int>(eggs_.size()); }
    [[nodiscard]] bool shows(int egg) const;

    // Two lines: the numbers and the weights.
    void draw_heading(Drawing& drawing, const Row& row, int y) const;
    void draw_eggs(Drawing& drawing, const Row& row, int y) const;
    // Above the eggs at `y`. Draws nothing unless both eggs are shown.
    void draw_hit(Drawing& drawing, Hit hit, int y, Ink ink) const;
    // The heading, and one row of eggs with the hit that led to it.
    [[nodiscard]] Drawing draw_moment(const Row& row, std::optional<Hit> hit,
                                      Ink ink = Ink::accent) const;

private:
    [[nodiscard]] int x_of(int egg) const;

    std::vector<int> eggs_;  // in order
    int pitch_;
};

// In the margin to the left of the eggs.
Label margin_label(Text text, int y, Ink ink = Ink::faint);

std::vector<LegendEntry> row_legend();

}  // namespace unstuck::eggs::picture
