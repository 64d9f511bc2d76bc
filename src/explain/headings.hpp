// The names of a scene's parts, the same in every medium.
#pragma once

#include "unstuck/text.hpp"

namespace unstuck {

inline Text steps_heading() { return {"Step by step", "한 단계씩 보기"}; }
inline Text reasons_heading() { return {"Why nothing better exists", "더 나은 답이 없는 이유"}; }
inline Text omissions_heading() { return {"Left out", "생략한 부분"}; }

}  // namespace unstuck
