#include "base/columns.hpp"

#include <algorithm>
#include <clocale>
#include <cstddef>
#include <cwchar>
#include <utility>

#include "base/unicode.hpp"

namespace unstuck {

int display_width(std::string_view text) {
    // A locale of our own, so that the output does not depend on the user's.
    static auto* const unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    auto* const usual = uselocale(unicode);
    int width = 0;
    while (!text.empty()) {
        const Character character = first_character(text);
        width += std::abs(wcwidth(static_cast<wchar_t>(character.code)));  // -1 when unknown
        text.remove_prefix(character.bytes);
    }
    uselocale(usual);
    return width;
}

std::string padded(std::string_view text, int width) {
    return std::string(text).append(std::max(0, width - display_width(text)), ' ');
}

std::vector<std::string> wrapped(std::string_view text, int width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t quote_end = text.starts_with('`') ? text.find('`', 1) : 0;
        const std::string_view word =
            text.substr(0, text.find(' ', std::cmp_less(quote_end, width) ? quote_end : 0));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        if (lines.empty() || display_width(lines.back()) + 1 + display_width(word) > width) {
            lines.emplace_back(word);
        } else {
            lines.back().append(" ").append(word);
        }
    }
    return lines;
}

std::vector<std::string> aligned(const std::vector<std::vector<std::string>>& rows) {
    std::vector<int> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], display_width(row[column]));
        }
    }
    std::vector<std::string> lines;
    for (const auto& row : rows) {
        std::string& line = lines.emplace_back();
        for (std::size_t column = 0; column < row.size(); ++column) {
            line += padded(row[column], widths[column] + 2);
        }
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return lines;
}

}  // namespace unstuck
