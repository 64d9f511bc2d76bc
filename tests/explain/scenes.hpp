#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/format.hpp"
#include "puzzles/list.hpp"

namespace unstuck::test {

struct SceneOrder {
    std::string_view input;
    Settings settings{};
    SearchOptions search{};
    const Plan* own_plan = nullptr;
    bool with_search = false;
};

inline Scene scene_of(std::string_view puzzle, const SceneOrder& order) {
    return find_puzzle(puzzle)
        .rules()
        .read(order.input, {}, order.settings)
        ->illustrate({order.search, order.own_plan, order.with_search});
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
