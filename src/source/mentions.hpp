// What a program's text refers to, outside its comments and literals.
#pragma once

#include <string>
#include <vector>

#include "source/lexer.hpp"
#include "source/source.hpp"

namespace unstuck {

// Whether one of the names or keywords occurs as a whole word.
bool mentions_any(const Source& source, Words names);

// Whether JavaScript has `import` or `export` statements, `import.meta` or a top-level `await`.
bool uses_module_syntax(const Source& source);

// The <system> headers that come before any other code or directive, without their brackets.
std::vector<std::string> leading_includes(const Source& source);

// The "quoted" headers, without their quotes.
std::vector<std::string> quoted_includes(const Source& source);

}  // namespace unstuck
