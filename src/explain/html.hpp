// The parts of a scene as HTML, for the player's page and the lesson. web/page.css styles them.
#pragma once

#include <string>
#include <string_view>

#include "kit/picture/scene.hpp"

namespace unstuck {

// <tag>text</tag>, escaped.
std::string html_element(std::string_view tag, std::string_view text);

// A hidden SVG with the art that the figures of this puzzle refer to. A page needs it once.
std::string artwork_html(const Scene& scene);
std::string legend_html(const Scene& scene, Language language);
// Empty when the scene has no table.
std::string table_html(const Scene& scene, Language language);

}  // namespace unstuck
