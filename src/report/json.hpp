#pragma once

#include <string>

#include "judge/judgement.hpp"

namespace unstuck::judge {

// One object and a line feed.
std::string json_line(const Judgement& judgement, Language language);

}  // namespace unstuck::judge
