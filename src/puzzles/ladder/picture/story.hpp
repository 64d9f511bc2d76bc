#pragma once

#include "kit/picture/scene.hpp"

namespace unstuck::ladder::picture {

const Illustrator& illustrator();

}  // namespace unstuck::ladder::picture
