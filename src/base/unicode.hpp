#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace unstuck {

struct Character {
    char32_t code = 0;  // the byte itself when not valid
    int bytes = 1;
    bool valid = true;
};

// The first UTF-8 character of a text that is not empty.
Character first_character(std::string_view text);

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);

// The one way from an input's or a source's bytes to text. UTF-8 is returned as it is; UTF-16, and
// CP949 or Latin-1 as Windows saves them, are converted into `storage`.
std::string_view as_utf8(std::string_view bytes, std::string& storage);

// The way back: `text` in the encoding that as_utf8 finds in `bytes`.
std::string encoded_like(std::string_view text, std::string_view bytes);

// A user's text made safe for one line of a terminal: control characters and broken UTF-8 become
// escapes, and what is past `most_characters` becomes "...".
std::string printable(std::string_view text, std::size_t most_characters = 4096);

}  // namespace unstuck
