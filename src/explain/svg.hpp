#pragma once

#include <string>

#include "puzzles/scene.hpp"

namespace unstuck {

// One picture with its title, verdict and legend, as a whole SVG file.
std::string scene_svg(const Scene& scene, const Text& title, Language language);

}  // namespace unstuck
