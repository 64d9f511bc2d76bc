#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <utility>

#include "unstuck/text.hpp"

namespace unstuck {

/// `official` is the original problem's range; `accepted` is everything that `solve` takes.
enum class Limits { accepted, official };

/// `forgiving` reads text as people paste and save it: any line ending, a BOM, UTF-16, commas,
/// semicolons, unusual spaces, full-width digits, brackets, quotes, Markdown's fences and quotes,
/// and title lines above the first number.
/// `strict` wants single spaces, LF after every line, no leading zeros and nothing else.
enum class Layout { forgiving, strict };

struct ParseOptions {
    Limits limits = Limits::accepted;
    Layout layout = Layout::forgiving;
    /// Told of each skipped title line, and of the first line that is not one pair unless all is
    /// on one line. Lines count from 1. May be empty.
    std::function<void(std::int64_t line, const Text& note)> on_note{};
};

/// An input that breaks a puzzle's format, rules or limits. `what()` is the cause in English.
class InputError : public std::runtime_error {
public:
    explicit InputError(Text cause, std::int64_t line = 0)
        : std::runtime_error(cause.english), cause_(std::move(cause)), line_(line) {}

    [[nodiscard]] const Text& cause() const { return cause_; }
    /// Counted from 1; 0 when the input did not come from text.
    [[nodiscard]] std::int64_t line() const { return line_; }

private:
    Text cause_;
    std::int64_t line_;
};

}  // namespace unstuck
