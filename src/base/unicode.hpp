#pragma once

#include <cstddef>
#include <optional>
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

bool is_utf8(std::string_view text);

// Nothing when the bytes are not in that encoding, which is named as iconv names it.
std::optional<std::string> to_utf8(std::string_view bytes, const char* encoding);

// The text as UTF-8 when it is UTF-16, with or without a byte order mark.
std::optional<std::string> from_utf16(std::string_view bytes);

// A user's text made safe for one line of a terminal: control characters and broken UTF-8 become
// escapes, and what is past `most_characters` becomes "...".
std::string printable(std::string_view text, std::size_t most_characters = 4096);

}  // namespace unstuck
