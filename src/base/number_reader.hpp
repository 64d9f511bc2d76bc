#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "unstuck/input.hpp"

namespace unstuck {

// One number of an input: what to call it in an error, and its range.
struct Field {
    const char* english;
    const char* korean;
    int low;
    int high;

    [[nodiscard]] bool holds(std::int64_t value) const { return value >= low && value <= high; }
    [[nodiscard]] Text range_fault(const std::string& value) const;
    // For a value that did not come from text. Throws InputError.
    void check(std::int64_t value) const;
};

using NumberPair = std::array<int, 2>;

// Reads a header of numbers and then pairs of them. Clean text goes eight digits at a time;
// anything else falls back to base/tokens.hpp for that one pair. Every failure is an InputError
// with its line, which is counted only then.
class NumberReader {
public:
    NumberReader(std::string_view text, const ParseOptions& options, int header_numbers);
    NumberReader(const NumberReader&) = delete;
    NumberReader& operator=(const NumberReader&) = delete;

    int read(const Field& field);
    void read_pairs(std::span<NumberPair> pairs, const Field& first, const Field& second);

    // Announces the pairs after the header. Fails now if the text is too short to hold them, so
    // that the caller may allocate for them.
    void expect_pairs(std::int64_t count);
    // Fails if anything follows the last pair.
    void expect_end();

    // Goes back to the first pair, to find which one a fault came from.
    void rewind_to_pairs();
    // The line of the number read last.
    [[nodiscard]] std::int64_t line() const;
    [[noreturn]] void fail(const Text& cause) const;

private:
    void skip_titles(const ParseOptions& options);
    [[noreturn]] void fail_short(const Text& missing) const;
    [[nodiscard]] Text title_remark() const;

    std::string converted_;  // holds the text when it came as UTF-16
    std::string_view text_;
    std::size_t position_ = 0;  // just past the number read last
    std::size_t pairs_position_ = 0;
    std::int64_t numbers_read_ = 0;
    std::int64_t numbers_expected_ = 0;  // 0 while in the header
    std::int64_t title_line_ = 0;
    int header_numbers_;
};

}  // namespace unstuck
