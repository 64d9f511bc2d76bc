#pragma once

#include <string>
#include <string_view>

#include "kit/picture/scene.hpp"

namespace unstuck {

// One HTML file that needs nothing else: the markup, and then the scene, if any, in a player.
std::string page_html(const Text& title, std::string_view markup, const Scene* scene,
                      Language language);

}  // namespace unstuck
