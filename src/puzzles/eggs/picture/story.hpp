#pragma once

#include "kit/picture/scene.hpp"

namespace unstuck::eggs::picture {

const Illustrator& illustrator();

}  // namespace unstuck::eggs::picture
