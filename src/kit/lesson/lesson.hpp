// A puzzle's method, taught. Its words are in src/puzzles/NAME/lesson/en.txt and ko.txt:
//
//     # A heading               plain lines are a paragraph, up to the next blank line
//     - An item                 it goes on in lines that are indented by two spaces
//         code                  indented by four
//     @example 2 / 1 1 / 1 1    an input, with its picture and answer; / ends a line
//     @search 2 / 1 1 / 1 1     an input, with the calls of the plain method
//     @mistakes                 every known mistake, with a counterexample
//
// Without an input, @example and @search take the puzzle's own example.
#pragma once

#include <string>
#include <vector>

#include "kit/puzzle.hpp"

namespace unstuck {

struct LessonBlock {
    enum class Kind { heading, paragraph, item, code, example, search, mistake };

    Kind kind;
    std::string words{};  // for a mistake: what it is, and what it prints for `input`
    std::string id{};     // of a mistake
    std::string input{};  // for the last three kinds, as is the scene
    Scene scene{};
};

struct Lesson {
    Language language;
    Text title;
    std::vector<LessonBlock> blocks{};
};

// Solves the examples and searches for the counterexamples, which takes a moment.
Lesson lesson_of(const Puzzle& puzzle, Language language);

}  // namespace unstuck
