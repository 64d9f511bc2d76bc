// Everything that shared code may know about a puzzle.
#pragma once

#include <string_view>
#include <vector>

#include "kit/assets.hpp"
#include "kit/generator.hpp"
#include "kit/hunt/test_plan.hpp"
#include "kit/picture/scene.hpp"
#include "kit/rules.hpp"
#include "kit/search_size.hpp"
#include "unstuck/text.hpp"

namespace unstuck {

// Each part is built on first use, so that a command pays only for the parts that it needs.
struct Puzzle {
    std::string_view name;  // also its folder, and its file in examples/
    int problem_number;
    Text title;
    int time_limit_seconds;
    int memory_limit_mib;

    const Rules& (*rules)();
    const Generator& (*generator)();
    const TestPlan& (*test_plan)();

    // A file in the puzzle's assets folder.
    [[nodiscard]] std::string_view file(std::string_view path) const;
    // The files below one of its folders, with paths as file() takes them.
    [[nodiscard]] std::vector<Asset> files_in(std::string_view folder) const;
    // Plain paragraphs; a line that begins with "# " is a heading.
    [[nodiscard]] std::string_view statement(Language language) const;
    [[nodiscard]] std::string_view example() const;
};

}  // namespace unstuck
