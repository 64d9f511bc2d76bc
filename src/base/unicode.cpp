#include "base/unicode.hpp"

#include <iconv.h>

#include <array>
#include <bit>
#include <cstdint>

#include "base/format.hpp"

namespace unstuck {
namespace {

// These move the cursor or reorder the text around them.
bool steers_terminal(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

}  // namespace

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return {lead};
    const Character broken{lead, 1, false};
    const int bytes = std::countl_one(lead);
    if (bytes < 2 || bytes > 4 || text.size() < static_cast<std::size_t>(bytes)) return broken;
    char32_t code = lead & (0x7F >> bytes);
    for (int index = 1; index < bytes; ++index) {
        const auto next = static_cast<unsigned char>(text[index]);
        if ((next & 0xC0) != 0x80) return broken;
        code = code << 6 | (next & 0x3F);
    }
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < smallest[bytes] || code > 0x10FFFF || surrogate) return broken;
    return {code, bytes};
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const Character character = first_character(text);
        if (!character.valid) return false;
        text.remove_prefix(character.bytes);
    }
    return true;
}

std::optional<std::string> to_utf8(std::string_view bytes, const char* encoding) {
    std::string converted(bytes.size() * 3 / 2 + 4, '\0');  // two bytes become three at most
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    char* input = const_cast<char*>(bytes.data());  // iconv does not write to it
    char* output = converted.data();
    std::size_t input_left = bytes.size();
    std::size_t output_left = converted.size();
    iconv(converter, &input, &input_left, &output, &output_left);
    iconv_close(converter);
    if (input_left != 0) return std::nullopt;
    converted.resize(converted.size() - output_left);
    return converted;
}

std::optional<std::string> from_utf16(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return to_utf8(bytes.substr(2), "UTF-16LE");
    if (bytes.starts_with("\xFE\xFF")) return to_utf8(bytes.substr(2), "UTF-16BE");
    // Without a mark, the first ASCII character gives it away by its zero byte.
    const std::string_view head = bytes.substr(0, 64);
    const std::size_t zero = head.find('\0');
    if (zero == std::string_view::npos || head.find_first_not_of('\0') == std::string_view::npos) {
        return std::nullopt;
    }
    std::optional<std::string> text = to_utf8(bytes, zero % 2 == 1 ? "UTF-16LE" : "UTF-16BE");
    if (text && text->find_first_of("0123456789") == std::string::npos) return std::nullopt;
    return text;
}

std::string printable(std::string_view text, std::size_t most_characters) {
    std::string safe;
    for (std::size_t count = 0; !text.empty(); ++count) {
        if (count == most_characters) return safe + "...";
        const Character character = first_character(text);
        const auto code = static_cast<std::uint32_t>(character.code);
        if (character.valid && !steers_terminal(code)) {
            safe += text.substr(0, character.bytes);
        } else if (code == '\n' || code == '\t' || code == '\r') {
            safe += code == '\n' ? "\\n" : code == '\t' ? "\\t" : "\\r";
        } else {
            safe += formatted(code < 0x100 ? "\\x{:02x}" : "\\u{:04x}", code);
        }
        text.remove_prefix(character.bytes);
    }
    return safe;
}

}  // namespace unstuck
