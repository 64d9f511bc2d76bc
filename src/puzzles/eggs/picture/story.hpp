#pragma once

#include "puzzles/scene.hpp"

namespace unstuck::eggs::picture {

const Illustrator& illustrator();

}  // namespace unstuck::eggs::picture
