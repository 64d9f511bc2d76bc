// Source code as learners save it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace unstuck {

enum class Syntax { c, cpp, python, java, javascript, other };

struct Source {
    std::string name;  // as the user gave it
    Syntax syntax = Syntax::other;
    std::string bytes{};  // as saved
    std::string text{};   // UTF-8 with LF, line for line as saved
};

Source source_from(std::string name, Syntax syntax, std::string bytes);

// The text between a pair of quotes.
struct Literal {
    std::size_t start;
    std::size_t length;
};

struct Outline {
    std::string code;  // the text with blanks for comments and for the insides of literals
    std::vector<Literal> literals;
};

Outline outline_of(std::string_view source, Syntax syntax);

}  // namespace unstuck
