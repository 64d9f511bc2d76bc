#include "source/source.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/unicode.hpp"

namespace unstuck {
namespace {

// Where the literal that starts at `from` stops. A stray quote reaches only to the end of its line.
std::size_t closing_quote(std::string_view source, std::size_t from, std::string_view quote) {
    const bool one_line = quote.size() == 1 && quote != "`";
    for (std::size_t at = from; at < source.size(); at += source[at] == '\\' ? 2 : 1) {
        if (source.substr(at).starts_with(quote) || (one_line && source[at] == '\n')) return at;
    }
    return source.size();
}

}  // namespace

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

Outline outline_of(std::string_view source, Syntax syntax) {
    Outline outline{std::string(source), {}};
    const auto blank = [&](std::size_t from, std::size_t to) {
        to = std::min(to, source.size());
        outline.code.replace(from, to - from, to - from, ' ');
        return to;
    };
    for (std::size_t at = 0; at < source.size();) {
        const std::string_view rest = source.substr(at);
        if (rest.starts_with(syntax == Syntax::python ? "#" : "//")) {
            at = blank(at, source.find('\n', at));
        } else if (syntax != Syntax::python && rest.starts_with("/*")) {
            at = blank(at, std::min(source.find("*/", at + 2), source.size()) + 2);
        } else if (rest[0] == '"' || rest[0] == '\'' || rest[0] == '`') {
            const std::size_t width = rest.starts_with(std::string(3, rest[0])) ? 3 : 1;
            const std::size_t start = at + width;
            const std::size_t end = closing_quote(source, start, rest.substr(0, width));
            outline.literals.push_back({start, end - start});
            at = blank(start, end) + width;
        } else {
            ++at;
        }
    }
    return outline;
}

}  // namespace unstuck
