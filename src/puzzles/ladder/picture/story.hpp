#pragma once

#include "puzzles/scene.hpp"

namespace unstuck::ladder::picture {

const Illustrator& illustrator();

}  // namespace unstuck::ladder::picture
