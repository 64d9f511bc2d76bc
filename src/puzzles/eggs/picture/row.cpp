#include "puzzles/eggs/picture/row.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "base/format.hpp"

namespace unstuck::eggs::picture {
namespace {

constexpr Look whole_egg{"egg-whole", "({})", Ink::plain, 24, 31, 6};
constexpr Look cracked_egg{"egg-cracked", "({})", Ink::plain, 24, 31, 6};
constexpr Look broken_egg{"egg-broken", "\\{}/", Ink::bad, 24, 31, 16};

constexpr int row_columns = 72;

int columns_per_egg(const Tray& tray) {
    int largest = 0;
    for (const Egg& egg : tray.eggs()) largest = std::max({largest, egg.durability, egg.weight});
    return std::max(7, static_cast<int>(std::to_string(-largest).size()) + 3);
}

}  // namespace

std::vector<int> Row::broken() const {
    std::vector<int> found;
    for (int egg = 0; egg < size(); ++egg) {
        if (!whole(egg)) found.push_back(egg);
    }
    return found;
}

Columns::Columns(const Tray& tray, const std::vector<int>& wanted)
    : pitch_(columns_per_egg(tray) * column_pixels) {
    const std::size_t room = std::max(official_eggs, row_columns / columns_per_egg(tray));
    std::set<int> chosen;
    const auto offer = [&](int egg) {
        if (egg >= 0 && egg < tray.size() && chosen.size() < room) chosen.insert(egg);
    };
    std::ranges::for_each(wanted, offer);
    for (int egg = 0; egg < tray.size(); ++egg) offer(egg);
    eggs_.assign(chosen.begin(), chosen.end());
}

bool Columns::shows(int egg) const { return std::ranges::binary_search(eggs_, egg); }

int Columns::x_of(int egg) const {
    const int column = static_cast<int>(std::ranges::lower_bound(eggs_, egg) - eggs_.begin());
    return column * pitch_ + (pitch_ / column_pixels / 2 + 2) * column_pixels;
}

void Columns::draw_heading(Drawing& drawing, const Row& row, int y) const {
    drawing.emplace_back(margin_label({"egg", "계란"}, y));
    drawing.emplace_back(margin_label({"weight", "무게"}, y + 22));
    for (const int egg : eggs_) {
        drawing.emplace_back(Label{{x_of(egg), y}, verbatim(formatted("#{}", egg + 1))});
        drawing.emplace_back(Label{{x_of(egg), y + 22},
                                   verbatim(std::to_string(row[egg].weight)),
                                   Anchor::middle,
                                   Ink::faint});
    }
}

void Columns::draw_eggs(Drawing& drawing, const Row& row, int y) const {
    for (const int egg : eggs_) {
        const Look& look = row.untouched(egg) ? whole_egg
                           : row.whole(egg)   ? cracked_egg
                                              : broken_egg;
        drawing.emplace_back(Piece{{x_of(egg), y}, &look, std::to_string(row[egg].durability)});
    }
}

void Columns::draw_hit(Drawing& drawing, Hit hit, int y, Ink ink) const {
    if (!shows(hit.held) || !shows(hit.target)) return;
    const int loop = hit.held == hit.target ? column_pixels : 0;
    const int from = x_of(hit.held) - loop;
    const int to = x_of(hit.target) + loop;
    drawing.emplace_back(
        Route{{{from, y - 37}, {from, y - 50}, {to, y - 50}, {to, y - 37}}, Stroke::arrow, ink});
}

Drawing Columns::draw_moment(const Row& row, std::optional<Hit> hit, Ink ink) const {
    Drawing drawing;
    if (hit) draw_hit(drawing, *hit, 0, ink);
    draw_eggs(drawing, row, 0);
    draw_heading(drawing, row, 50);
    return drawing;
}

Label margin_label(Text text, int y, Ink ink) {
    return {{0, y}, std::move(text), Anchor::end, ink};
}

std::vector<LegendEntry> row_legend() {
    return {{Piece{{}, &whole_egg, "5"}, {"whole, with its durability", "계란과 남은 내구도"}},
            {Piece{{}, &cracked_egg, "5"},
             {"cracked: hit, but not broken", "금이 갔지만 아직 깨지지 않은 계란"}},
            {Piece{{}, &broken_egg, "0"}, {"broken", "깨진 계란"}},
            {Route{{{-15, 7}, {-15, -6}, {13, -6}, {13, 7}}, Stroke::arrow, Ink::accent},
             {"the held egg hits another", "든 계란으로 치기"}}};
}

}  // namespace unstuck::eggs::picture
