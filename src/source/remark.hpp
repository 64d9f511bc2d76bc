#pragma once

#include <optional>
#include <string>

#include "kit/hunt/edit_kind.hpp"
#include "unstuck/text.hpp"

namespace unstuck {

// The remarks that policy treats in a way of their own.
enum class RemarkKind {
    plain,
    known_mistake,  // the puzzle's lesson has a part under its id
    made_input,     // it qualifies the verdict, so even a hint shows it
    few_answers,    // passing says little, for want of a reference
    missing_tool,   // the verdict may change once that is installed
    disagreement,   // with another member's solution, and nobody is blamed
    extra_output,
    endless_loop,
    deep_recursion,
    only_if_passed,  // a caveat that a failure makes needless
    overflow,
    changing_answer,  // no edit can be trusted to mend it
};

// A sentence about a program, for people, with a name for programs.
struct Remark {
    std::string id;  // for JSON and lessons; code goes by `kind`
    Text text;
    std::optional<int> line{};  // in the user's file, from 1
    RemarkKind kind = RemarkKind::plain;
    EditKind remedy = EditKind::other;  // the edits that --fix tries first
};

}  // namespace unstuck
