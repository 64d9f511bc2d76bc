#include "base/columns.hpp"

#include <algorithm>
#include <cstddef>

#include "base/unicode.hpp"

namespace unstuck {
namespace {

// Not wcwidth: that depends on the locale, and the output must not.
int columns_of(char32_t code) {
    const auto within = [code](char32_t low, char32_t high) { return code >= low && code <= high; };
    // Accents, the vowels and finals of decomposed Hangul, and zero-width spaces.
    if (within(0x300, 0x36F) || within(0x1160, 0x11FF) || within(0x200B, 0x200F)) return 0;
    const bool wide = within(0x1100, 0x115F) || within(0x2E80, 0xA4CF) || within(0xAC00, 0xD7A3) ||
                      within(0xF900, 0xFAFF) || within(0xFF01, 0xFF60) ||
                      within(0x1F300, 0x1FAFF) || within(0x20000, 0x3FFFD);
    return wide ? 2 : 1;
}

}  // namespace

int display_width(std::string_view text) {
    int width = 0;
    while (!text.empty()) {
        const Character character = first_character(text);
        width += columns_of(character.code);
        text.remove_prefix(character.bytes);
    }
    return width;
}

std::string padded(std::string_view text, int width) {
    return std::string(text).append(std::max(0, width - display_width(text)), ' ');
}

std::vector<std::string> wrapped(std::string_view text, int width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find(' '));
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
