#pragma once

#include "kit/picture/scene.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder::picture {

Scene illustrate(const Board& board, int max_added, const Play& play, const SceneRequest& request);

}  // namespace unstuck::ladder::picture
