#include "source/source.hpp"

#include "base/unicode.hpp"

namespace unstuck {

Source source_from(std::string name, Syntax syntax, std::string bytes) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string storage;
    std::string text(as_utf8(
        std::string_view(bytes).substr(bytes.starts_with(byte_order_mark) ? 3 : 0), storage));
    std::string lines;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.compare(at, 2, "\r\n") != 0) lines += text[at] == '\r' ? '\n' : text[at];
    }
    return {std::move(name), syntax, std::move(bytes), std::move(lines)};
}

}  // namespace unstuck
