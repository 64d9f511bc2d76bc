#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/clean_pair.hpp"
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

// The one fault that more text could mend.
class InputTooShort : public InputError {
    using InputError::InputError;
};

// Reads a header of numbers and then pairs of them. Clean text goes eight digits at a time;
// anything else falls back to base/tokens.hpp for that one pair. Every failure is an InputError
// with its line, which is counted only then.
class NumberReader {
public:
    NumberReader(std::string_view text, const ParseOptions& options, int header_numbers);
    NumberReader(const NumberReader&) = delete;
    NumberReader& operator=(const NumberReader&) = delete;

    // All the numbers of a legal input, in their order, before any has been read.
    [[nodiscard]] std::string in_strict_layout() const;

    int read(const Field& field);
    // Calls take(first, second) for each. It is inlined, so that the caller's waits for memory
    // overlap the parsing.
    template <class Take>
    void read_pairs(std::int64_t count, Field first, Field second, Take take);

    // Announces the pairs after the header. Fails now if the text is too short to hold them, so
    // that the caller may allocate for them.
    void expect_pairs(std::int64_t count);
    // Fails if anything follows the last pair, and notes lines that are not one pair each.
    void expect_end();

    // Goes back to the first pair, to find which one a fault came from.
    void rewind_to_pairs();
    // The line of the number read last.
    [[nodiscard]] std::int64_t line() const;
    [[noreturn]] void fail(const Text& cause) const;

private:
    void skip_titles(const ParseOptions& options);
    // `gap` is what lies between the number read last and the next.
    void watch_lines(std::string_view gap);
    void note_odd_lines() const;
    [[noreturn]] void fail_short(const Text& missing) const;
    [[nodiscard]] Text title_remark() const;

    std::string converted_;  // holds the text when it did not come as UTF-8
    std::string_view text_;
    std::size_t position_ = 0;  // just past the number read last
    std::size_t pairs_position_ = 0;
    std::int64_t numbers_read_ = 0;
    std::int64_t numbers_expected_ = 0;  // 0 while in the header
    std::int64_t title_line_ = 0;
    std::int64_t gaps_within_lines_ = 0;
    std::size_t odd_position_ = 0;  // where a line first ends too early or too late; 0 if none does
    int header_numbers_;
    decltype(ParseOptions::on_note) on_note_;
};

template <class Take>
void NumberReader::read_pairs(std::int64_t count, Field first, Field second, Take take) {
    const char* const end = text_.data() + text_.size();
    const std::int64_t numbers_in_the_end = numbers_read_ + 2 * count;
    const char* cursor = text_.data() + position_;
    for (std::int64_t left = count; left > 0; --left) {
        NumberPair pair{};
        const char* next =
            end - cursor >= longest_clean_pair ? read_clean_pair(cursor, pair) : nullptr;
        if (next == nullptr || !first.holds(pair[0]) || !second.holds(pair[1])) [[unlikely]] {
            position_ = cursor - text_.data();
            numbers_read_ = numbers_in_the_end - 2 * left;
            pair = {read(first), read(second)};
            next = text_.data() + position_;
        }
        cursor = next;
        take(pair[0], pair[1]);
    }
    position_ = cursor - text_.data();
    numbers_read_ = numbers_in_the_end;
}

}  // namespace unstuck
