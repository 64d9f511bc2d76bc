// Figures as SVG elements, for both the picture and the page. web/page-figures.css styles them.
#pragma once

#include <string>
#include <string_view>

#include "kit/picture/scene.hpp"

namespace unstuck {

// Any bytes made safe for XML and HTML, in text or in a quoted attribute. Line feeds and tabs
// stay; other control characters and broken UTF-8 become visible escapes.
std::string markup_escaped(std::string_view text);

// The CSS class.
std::string_view ink_class(Ink ink);

std::string figure_markup(const Figure& figure, Language language);

// The <defs> element of a scene's artwork.
std::string_view artwork_definitions(const Scene& scene);

// A rectangle that grows to hold figures, with a little room around them.
struct Extent {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    void include(const Drawing& drawing, Language language);
    [[nodiscard]] int width() const { return right - left; }
    [[nodiscard]] int height() const { return bottom - top; }
};

// A legend's sample, shrunk to fit `sample_width` by `sample_height` around the origin.
inline constexpr int sample_width = 44;
inline constexpr int sample_height = 28;
std::string sample_markup(Figure sample, Language language);

}  // namespace unstuck
