#pragma once

#include <string>

#include "judge/judgement.hpp"

namespace unstuck::report {

// One object and a line feed.
std::string json_line(const judge::Judgement& judgement, Language language, bool hint = false);

}  // namespace unstuck::report
