// A function problem's statement as people keep it: Markdown, saved HTML or pasted text.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "problems/function/statement.hpp"

namespace unstuck::problems {

// The text that a browser would copy from the page, but with 10^9 for a raised 9.
std::string plain_text_of(std::string_view text, const std::filesystem::path& extension);

// Throws Failure.
functions::Statement read_statement_file(const std::filesystem::path& path);

// The README.md in the folder of a source that holds a function to be judged, as BaekjoonHub and
// LeetHub save them.
std::optional<std::filesystem::path> statement_beside(const std::filesystem::path& source);

}  // namespace unstuck::problems
