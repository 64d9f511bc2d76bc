// Source code as learners save it.
#pragma once

#include <string>

namespace unstuck {

enum class Syntax { c, cpp, python, java, javascript, other };

struct Source {
    std::string name;  // as the user gave it
    Syntax syntax = Syntax::other;
    std::string bytes{};  // as saved
    std::string text{};   // UTF-8 with LF, line for line as saved
};

Source source_from(std::string name, Syntax syntax, std::string bytes);

}  // namespace unstuck
