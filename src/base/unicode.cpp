#include "base/unicode.hpp"

#include <iconv.h>
#include <utf8.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>

#include "base/format.hpp"

namespace unstuck {
namespace {

// These move the cursor, reorder the text around them, or cannot be seen.
bool steers_terminal(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0xA0) || code == 0x200B || code == 0xFEFF ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) ||
           code == 0xFFFE || code == 0xFFFF;
}

// Nothing when the bytes are not in the encoding `from`. Encodings are named as iconv names them.
std::optional<std::string> recoded(std::string_view bytes, const char* from, const char* to) {
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string converted(2 * bytes.size() + 2, '\0');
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

// Reads each byte that is not part of a UTF-8 character as Latin-1, so a mix of the two is kept.
std::string stray_bytes_as_latin1(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const Character character = first_character(bytes);
        utf8::unchecked::append(character.code, std::back_inserter(text));
        bytes.remove_prefix(character.bytes);
    }
    return text;
}

}  // namespace

Character first_character(std::string_view text) {
    const char* next = text.data();
    const char* const end = next + std::min<std::size_t>(text.size(), 4);
    if (utf8::find_invalid(next, end) == next) return {static_cast<unsigned char>(*next), 1, false};
    const char32_t code = utf8::unchecked::next(next);
    return {code, static_cast<int>(next - text.data())};
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool is_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

std::string_view as_utf8(std::string_view bytes, std::string& storage) {
    const auto converts = [&](const char* encoding) {
        std::optional<std::string> text = recoded(bytes, encoding, "UTF-8");
        if (text) storage = std::move(*text);
        return text.has_value();
    };
    // UTF-16 without a mark gives itself away by the zero byte of an ASCII character.
    const std::size_t zero = bytes.substr(0, 64).find('\0');
    const bool marked = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    if (marked || (zero != std::string_view::npos &&
                   bytes.find_first_of("0123456789") != std::string_view::npos)) {
        if (converts(marked ? "UTF-16" : zero % 2 == 1 ? "UTF-16LE" : "UTF-16BE")) return storage;
    }
    // An input may be gigabytes, so its first lines speak for it.
    const std::string_view head =
        bytes.substr(0, bytes.find_first_of("\n ", std::size_t{64} << 10));
    if (is_utf8(head)) return bytes;
    if (!converts("CP949")) storage = stray_bytes_as_latin1(bytes);
    return storage;
}

std::string encoded_like(std::string_view text, std::string_view bytes) {
    std::string storage;
    const std::string_view original = as_utf8(bytes, storage);
    for (const char* encoding :
         {"UTF-8", "CP949", "ISO-8859-1", "UTF-16", "UTF-16LE", "UTF-16BE"}) {
        if (recoded(original, "UTF-8", encoding) == bytes)
            return recoded(text, "UTF-8", encoding).value_or(std::string(text));
    }
    return std::string(text);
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
            safe += code < 0x100 ? formatted("\\x{:02x}", code) : formatted("\\u{:04x}", code);
        }
        text.remove_prefix(character.bytes);
    }
    return safe;
}

}  // namespace unstuck
