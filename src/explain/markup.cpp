#include "explain/markup.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "base/columns.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"

namespace unstuck {
namespace {

constexpr int series_styles = 3;
// A column of text in the widest of the usual fonts.
constexpr int text_column_pixels = 8;
constexpr int label_column_pixels = 10;
constexpr int badge_radius = 12;

int badge_half_width(std::string_view label) {
    return std::max(badge_radius, display_width(label) * text_column_pixels / 2 + 5);
}

std::string pill(Point at, std::string_view label, std::string_view css_class) {
    const int half = badge_half_width(label);
    return formatted(R"(<g class="{}"><rect x="{}" y="{}" width="{}" height="{}" rx="{}"/>)"
                     R"(<text x="{}" y="{}">{}</text></g>)",
                     css_class, at.x - half, at.y - badge_radius, 2 * half, 2 * badge_radius,
                     badge_radius, at.x, at.y + 5, markup_escaped(label));
}

int half_width_of(const Piece& piece) {
    const int needed = display_width(piece.label) * text_column_pixels / 2 + 10;
    return std::max(piece.look->half_width, piece.look->stretches ? needed : 0);
}

std::string element(const Piece& piece, Language /*language*/) {
    const Look& look = *piece.look;
    const int half_width = half_width_of(piece);
    const int fitting_size = 3 * (half_width - 3) / std::max(1, display_width(piece.label));
    const int size = std::min(16, fitting_size);
    std::string markup = formatted(
        R"svg(<g class="piece {}" transform="translate({} {})"><use href="#{}" transform="scale({:.3g} 1)"/>)svg"
        R"(<text class="number" y="{}" font-size="{}">{}</text>)",
        ink_class(look.ink), piece.at.x, piece.at.y, look.art, 1.0 * half_width / look.half_width,
        look.label_drop + size / 3, size, markup_escaped(piece.label));
    if (!piece.tag.empty()) {
        markup += formatted(R"svg(<g transform="translate({} {}) scale(.75)">{}</g>)svg",
                            2 - half_width, 1 - look.half_height, pill({}, piece.tag, "tag"));
    }
    return markup + "</g>";
}

std::string element(const Badge& badge, Language /*language*/) {
    return pill(
        badge.at, badge.label,
        badge.series == no_series ? "badge" : formatted("badge s{}", badge.series % series_styles));
}

std::string element(const Label& label, Language language) {
    constexpr std::array anchors{"start", "middle", "end"};
    return formatted(R"(<text class="label {}" x="{}" y="{}" text-anchor="{}">{}</text>)",
                     ink_class(label.ink), label.at.x, label.at.y + 5,
                     anchors[static_cast<int>(label.anchor)],
                     markup_escaped(label.text.in(language)));
}

std::string element(const Route& route, Language /*language*/) {
    constexpr std::array strokes{"thin", "bold", "dotted", "bar", "marked", "arrow", "trail"};
    std::string path;
    for (const Point& point : route.points) {
        path += formatted("{}{} {}", path.empty() ? 'M' : 'L', point.x, point.y);
    }
    if (route.stroke == Stroke::arrow) path += "m-5 -6l5 6l5 -6";
    const std::string colour = route.stroke == Stroke::trail
                                   ? formatted("s{}", route.series % series_styles)
                                   : std::string(ink_class(route.ink));
    const auto drawn = [&](std::string_view stroke) {
        return formatted(R"(<path class="route {} {}" d="{}"/>)", stroke, colour, path);
    };
    const std::string markup = drawn(strokes[static_cast<int>(route.stroke)]);
    // An outline tells a marked bar from a plain one without colour.
    return route.stroke == Stroke::marked_bar ? drawn("outline") + markup : markup;
}

Extent around(Point at, int half_width, int half_height) {
    return {at.x - half_width, at.y - half_height, at.x + half_width, at.y + half_height};
}

Extent united(const Extent& first, const Extent& second) {
    if (first.width() == 0) return second;
    return {std::min(first.left, second.left), std::min(first.top, second.top),
            std::max(first.right, second.right), std::max(first.bottom, second.bottom)};
}

Extent extent_of(const Piece& piece, Language /*language*/) {
    return around(piece.at, half_width_of(piece) + 8, piece.look->half_height + 8);
}

Extent extent_of(const Badge& badge, Language /*language*/) {
    return around(badge.at, badge_half_width(badge.label) + 2, badge_radius + 2);
}

Extent extent_of(const Label& label, Language language) {
    const int half = display_width(label.text.in(language)) * label_column_pixels / 2;
    const std::array shift{half, 0, -half};
    return around({label.at.x + shift[static_cast<int>(label.anchor)], label.at.y}, half + 4, 12);
}

Extent extent_of(const Route& route, Language /*language*/) {
    Extent extent;
    for (const Point& point : route.points) extent = united(extent, around(point, 8, 8));
    return extent;
}

}  // namespace

std::string markup_escaped(std::string_view text) {
    constexpr std::string_view special = "&<>\"'\n\t";
    constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;", "&#39;", "\n", "\t"};
    std::string safe;
    while (true) {
        const std::size_t end = text.find_first_of(special);
        safe += printable(text.substr(0, end), text.size());
        if (end == std::string_view::npos) break;
        safe += entities[special.find(text[end])];
        text.remove_prefix(end + 1);
    }
    return safe;
}

std::string_view ink_class(Ink ink) {
    constexpr std::array names{"plain", "faint", "accent", "good", "bad"};
    return names[static_cast<int>(ink)];
}

std::string figure_markup(const Figure& figure, Language language) {
    return std::visit([&](const auto& shape) { return element(shape, language); }, figure);
}

std::string_view artwork_definitions(const Scene& scene) {
    const std::size_t start = scene.artwork.find("<defs>");
    if (start == std::string_view::npos) return {};
    return scene.artwork.substr(start, scene.artwork.rfind("</svg>") - start);
}

void Extent::include(const Drawing& drawing, Language language) {
    const auto measure = [&](const auto& shape) { return extent_of(shape, language); };
    for (const Figure& figure : drawing) *this = united(*this, std::visit(measure, figure));
}

std::string sample_markup(Figure sample, Language language) {
    double scale = 1;
    if (Piece* piece = std::get_if<Piece>(&sample)) {
        piece->label.clear();
        if (!piece->tag.empty())
            return formatted(R"svg(<g transform="scale(.75)">{}</g>)svg",
                             pill({}, piece->tag, "tag"));
        scale = std::min((sample_width - 8) / 2.0 / piece->look->half_width,
                         (sample_height - 4) / 2.0 / piece->look->half_height);
    }
    return formatted(R"svg(<g transform="scale({:.2f})">{}</g>)svg", scale,
                     figure_markup(sample, language));
}

}  // namespace unstuck
