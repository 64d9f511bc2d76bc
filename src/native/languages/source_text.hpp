// Source code as learners save it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace unstuck::judge {

// UTF-8 with LF and no byte order mark, from UTF-8, UTF-16, CP949 or, failing those, Latin-1.
std::string decoded_source(std::string_view bytes);

enum class Comments { slashes, hashes };

// The text between a pair of quotes.
struct Literal {
    std::size_t start;
    std::size_t length;
};

struct Outline {
    std::string code;  // the source with blanks for comments and for the insides of literals
    std::vector<Literal> literals;
};

Outline outline_of(std::string_view source, Comments comments);

}  // namespace unstuck::judge
