// Makes a function into a program that reads its arguments, one JSON value a line, and prints a
// line of `answer_marker` and the returned value as JSON.
#pragma once

#include <string>
#include <string_view>

#include "source/signature.hpp"

namespace unstuck {

inline constexpr std::string_view answer_marker = "\n@unstuck-answer ";

// Each line of `text` keeps its number. The source's own `main` is never called.
//
// An array that C returns has no length, so a C driver takes one more line: the lengths to print,
// as [rows, columns]. Without it, it prints all that was allocated.
std::string with_driver(std::string_view text, Syntax syntax, const Signature& signature);

}  // namespace unstuck
