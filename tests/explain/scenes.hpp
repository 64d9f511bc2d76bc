#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/format.hpp"
#include "puzzles/list.hpp"

namespace unstuck::test {

inline Scene scene_of(std::string_view puzzle, const SceneRequest& request) {
    return find_puzzle(puzzle).illustrator().illustrate(request);
}

// In English, a line each.
inline std::string captions(const std::vector<Frame>& frames) {
    std::string all;
    for (const Frame& frame : frames) all += frame.caption.english + '\n';
    return all;
}

inline std::string sentences(const std::vector<Text>& texts) {
    std::vector<std::string> parts;
    parts.reserve(texts.size());
    for (const Text& text : texts) parts.push_back(text.english);
    return joined(parts, " | ");
}

}  // namespace unstuck::test
