#pragma once

#include <string>

#include "kit/picture/scene.hpp"

namespace unstuck {

// One picture with its title, verdict and legend, as a whole SVG file.
std::string scene_svg(const Scene& scene, const Text& title, Language language);

}  // namespace unstuck
