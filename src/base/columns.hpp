// Text measured in terminal columns, where a Korean syllable takes two.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace unstuck {

int display_width(std::string_view text);

// The text and then spaces, up to `width` columns.
std::string padded(std::string_view text, int width);

// Breaks at spaces, but not inside `code` that fits a line. A word that is wider than `width` gets
// a line of its own.
std::vector<std::string> wrapped(std::string_view text, int width);

// One line a row, each column as wide as its widest cell, with two spaces between columns.
std::vector<std::string> aligned(const std::vector<std::vector<std::string>>& rows);

}  // namespace unstuck
