#pragma once

#include <optional>
#include <string>

#include "unstuck/text.hpp"

namespace unstuck::judge {

// A sentence for people, with a name for programs.
struct Remark {
    std::string id;
    Text text;
    std::optional<int> line{};  // in the user's file, from 1
    bool is_in_lesson = false;  // the puzzle's lesson has a part under this id
};

}  // namespace unstuck::judge
