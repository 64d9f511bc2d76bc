#include "puzzles/ladder/patterns.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "puzzles/ladder/rules/grid.hpp"

namespace unstuck::ladder {
namespace {

// Larger boards are laid in one pass, without a table of their places.
constexpr std::int64_t largest_grid = 1'000'000;

std::int64_t places_of(Shape shape) { return std::int64_t{shape.lines - 1} * shape.rows; }

Rung place_at(std::int64_t number, Shape shape) {
    return {static_cast<int>(number / (shape.lines - 1)),
            static_cast<int>(number % (shape.lines - 1))};
}

// Strides of at least two places, so that no rungs touch. Takes at most half of the places.
std::vector<Rung> strided_rungs(Shape shape, std::int64_t count, Random& random) {
    constexpr std::int64_t unit = 1024;  // strides are in fractions of a place
    const std::int64_t places = places_of(shape);
    const std::int64_t spread = 2 * (places * unit / count - 2 * unit) + 1;
    std::vector<Rung> rungs;
    rungs.reserve(count);
    for (std::int64_t at = 0; std::ssize(rungs) < count; at += 2 * unit) {
        at += static_cast<std::int64_t>(random.next() % spread);
        if (at / unit >= places) break;
        rungs.push_back(place_at(at / unit, shape));
    }
    return rungs;
}

std::vector<Rung> up_to_rungs(Shape shape, std::int64_t count, Random& random) {
    if (places_of(shape) > largest_grid) return strided_rungs(shape, count, random);
    std::vector<int> order(places_of(shape));
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    Grid grid(shape.lines, shape.rows);
    for (const int number : order) {
        if (count == 0) break;
        if (!grid.is_free(place_at(number, shape))) continue;
        grid.add(place_at(number, shape));
        --count;
    }
    return grid.rungs();
}

void toggle(Grid& grid, Rung place) { grid.has(place) ? grid.remove(place) : grid.add(place); }

bool flanks_are_clear(const Grid& grid, Rung corner, int height, int width) {
    for (int row = corner.row; row < corner.row + height; ++row) {
        if (grid.has({row, corner.line - 1}) || grid.has({row, corner.line + width})) return false;
    }
    return true;
}

// Toggling two places, one above the other, inserts a pair, cancels one, or slides a rung.
void stir_pair(Grid& grid, Rung top) {
    if (!flanks_are_clear(grid, top, 2, 1)) return;
    toggle(grid, top);
    toggle(grid, {top.row + 1, top.line});
}

// Left, right, left swaps the same tokens as right, left, right.
void stir_braid(Grid& grid, Rung corner) {
    if (corner.row + 2 >= grid.rows() || corner.line + 2 >= grid.lines()) return;
    const int side = grid.has(corner) ? 0 : 1;
    for (int step = 0; step < 3; ++step) {
        if (!grid.has({corner.row + step, corner.line + (side + step) % 2})) return;
    }
    if (!flanks_are_clear(grid, corner, 3, 2)) return;
    for (int step = 0; step < 6; ++step)
        toggle(grid, {corner.row + step / 2, corner.line + step % 2});
}

// The lower half undoes the upper, rung by rung.
std::vector<Rung> mirrored_rungs(Shape shape, Random& random) {
    const Shape half{shape.lines, shape.rows / 2};
    const std::int64_t count = std::min<std::int64_t>(places_of(half) / 4, accepted_rungs / 2);
    std::vector<Rung> rungs = up_to_rungs(half, count, random);
    rungs.reserve(2 * rungs.size());
    for (std::size_t row_end = rungs.size(); row_end > 0;) {
        std::size_t row_start = row_end;
        while (row_start > 0 && rungs[row_start - 1].row == rungs[row_end - 1].row) --row_start;
        for (std::size_t at = row_start; at < row_end; ++at) {
            rungs.push_back({shape.rows - 1 - rungs[at].row, rungs[at].line});
        }
        row_end = row_start;
    }
    return rungs;
}

// The places from `first` up to, but not including, the row and line of `end`.
struct Rectangle {
    Rung first;
    Rung end;
};

std::vector<Rung> wall_around(Shape shape, const std::vector<Rectangle>& holes) {
    std::vector<Rung> rungs;
    for (int row = 0; row < shape.rows; ++row) {
        for (int line = row % 2; line + 1 < shape.lines; line += 2) {
            if (std::ssize(rungs) == accepted_rungs) return rungs;
            const auto holds = [&](const Rectangle& hole) {
                return row >= hole.first.row && row < hole.end.row && line >= hole.first.line &&
                       line < hole.end.line;
            };
            if (std::ranges::none_of(holes, holds)) rungs.push_back({row, line});
        }
    }
    return rungs;
}

}  // namespace

std::vector<Rung> scattered_rungs(Shape shape, int percent, Random& random) {
    const std::int64_t count = (places_of(shape) * percent + 50) / 100;
    return up_to_rungs(shape, std::min<std::int64_t>(count, accepted_rungs), random);
}

std::vector<Rung> identity_rungs(Shape shape, Random& random) {
    if (shape.rows == 1) return {};
    if (places_of(shape) > largest_grid) return mirrored_rungs(shape, random);
    Grid grid(shape.lines, shape.rows);
    for (auto steps = std::min<std::int64_t>(300 * places_of(shape), 30'000'000); steps > 0;
         --steps) {
        const Rung place{random.below(shape.rows - 1), random.below(shape.lines - 1)};
        random.percent(50) ? stir_pair(grid, place) : stir_braid(grid, place);
    }
    return grid.rungs();
}

std::vector<Rung> band_rungs(Shape shape, Random& random) {
    std::vector<Rung> rungs;
    for (int row = shape.rows / 3; row < 2 * shape.rows / 3; ++row) {
        for (int line = row % 2; line + 1 < shape.lines; line += 2) {
            if (std::ssize(rungs) == accepted_rungs) return rungs;
            if (!random.percent(5)) rungs.push_back({row, line});
        }
    }
    return rungs;
}

std::vector<Rung> frame_rungs(Shape shape, Random& random) {
    const Rung corner{random.between(0, shape.rows / 4), random.between(0, shape.lines / 4)};
    return wall_around(shape,
                       {{corner, {shape.rows - shape.rows / 6, shape.lines - 1 - corner.line}}});
}

std::vector<Rung> holed_rungs(Shape shape, Random& random) {
    std::vector<Rectangle> holes(3);
    for (Rectangle& hole : holes) {
        hole.first = {random.below(shape.rows), random.below(shape.lines)};
        hole.end = {hole.first.row + 1 + shape.rows / 3, hole.first.line + 1 + shape.lines / 3};
    }
    return wall_around(shape, holes);
}

std::vector<Rung> odd_gap_rungs(Shape shape, Random& random) {
    constexpr int block_rows = 6;
    std::vector<Rung> rungs;
    if (shape.rows < block_rows) return rungs;
    // Neighbouring blocks share a line only when they can go in different halves of the board.
    const bool two_halves = shape.rows >= 2 * block_rows;
    const int room = two_halves ? shape.rows / 2 : shape.rows;
    for (int line = 0, half = 0; line + 2 < shape.lines; line += two_halves ? 2 : 3) {
        const int top = half * room + random.below(room - block_rows + 1);
        const int side = random.below(2);
        for (int step = 0; step < block_rows; ++step) {
            rungs.push_back({top + step, line + (side + step) % 2});
        }
        if (two_halves) half = 1 - half;
    }
    std::ranges::sort(rungs);
    return rungs;
}

void remove_at_random(std::vector<Rung>& rungs, int count, Random& random) {
    // Selection sampling: one pass, and the order stays.
    int unseen = static_cast<int>(rungs.size());
    std::size_t kept = 0;
    for (const Rung rung : rungs) {
        if (random.below(unseen--) < count) {
            --count;
        } else {
            rungs[kept++] = rung;
        }
    }
    rungs.resize(kept);
}

}  // namespace unstuck::ladder
