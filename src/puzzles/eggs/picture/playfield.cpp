#include "puzzles/eggs/picture/playfield.hpp"

#include "base/format.hpp"
#include "puzzles/eggs/hunt/cases.hpp"
#include "puzzles/eggs/picture/row.hpp"

namespace unstuck::eggs::picture {
namespace {

// From left to right.
std::vector<Spot> egg_spots(const Drawing& drawing) {
    std::vector<Spot> spots;
    for (const Figure& figure : drawing) {
        const Piece* egg = std::get_if<Piece>(&figure);
        if (egg != nullptr) {
            spots.push_back({egg->at, egg->look->half_width + 6, egg->look->half_height + 6});
        }
    }
    return spots;
}

// A minus and a plus for one number of each egg, on the line at `y`.
void add_steppers(Playfield& field, const Tray& tray, int Egg::* number, const Text& name, int y) {
    const std::vector<Spot> spots = egg_spots(field.drawing);
    for (int egg = 0; egg < tray.size(); ++egg) {
        for (const int step : {-1, 1}) {
            std::vector<Egg> changed = tray.eggs();
            changed[egg].*number += step;
            const Point at{spots[egg].at.x + 15 * step, y};
            field.drawing.emplace_back(Label{at, verbatim(step < 0 ? "−" : "+")});
            field.choices.push_back(
                {.label = say("Egg {0}: {1} {2:+}", "{0}번 계란: {1} {2:+}", egg + 1, name, step),
                 .spot = Spot{at, 14, 13},
                 .input = tray_text(changed)});
        }
    }
}

}  // namespace

Playfield next_moves(const Tray& tray, std::span<const Hit> hits) {
    const Columns columns(tray, {});
    if (columns.size() < tray.size()) return {};
    Row row(tray);
    for (const Hit& hit : hits) row.play(hit);
    Playfield field{columns.draw_moment(row, std::nullopt)};
    const std::vector<Spot> spots = egg_spots(field.drawing);

    int held = hits.empty() ? 0 : hits.back().held + 1;
    while (held < row.size() && !row.whole(held)) ++held;
    for (int target = 0; held < row.size() && target < row.size(); ++target) {
        if (target == held || !row.whole(target)) continue;
        field.choices.push_back(
            {say("Hit egg {0}", "{0}번 계란 치기", target + 1), spots[target], {held, target}});
    }
    const bool is_over = field.choices.empty();
    // An empty label keeps the drawing at its height.
    field.drawing.emplace_back(Label{{spots[is_over ? 0 : held].at.x, -50},
                                     is_over ? verbatim(" ") : Text{"in hand", "든 계란"},
                                     Anchor::middle,
                                     Ink::accent});
    field.prompt = is_over ? Text{"Every turn has been taken.", "모든 차례가 끝났습니다."}
                           : say("You hold egg {0}. Choose the egg to hit.",
                                 "{0}번 계란을 들었습니다. 칠 계란을 고르세요.", held + 1);
    return field;
}

Playfield edits(const Tray& tray) {
    const Columns columns(tray, {});
    if (columns.size() < tray.size()) return {};
    Playfield field{columns.draw_moment(Row(tray), std::nullopt),
                    {"Change a durability above an egg, or a weight below it.",
                     "계란 위에서는 내구도를, 아래에서는 무게를 바꿉니다."}};
    add_steppers(field, tray, &Egg::durability, {"durability", "내구도"}, -52);
    add_steppers(field, tray, &Egg::weight, {"weight", "무게"}, 100);
    std::vector<Egg> changed = tray.eggs();
    changed.push_back(changed.back());
    field.choices.push_back({.label = {"Add an egg", "계란 추가"}, .input = tray_text(changed)});
    changed.resize(changed.size() - 2);
    field.choices.push_back({.label = {"Remove an egg", "계란 빼기"}, .input = tray_text(changed)});
    return field;
}

}  // namespace unstuck::eggs::picture
