#include "base/number_reader.hpp"

#include <limits>
#include <optional>

#include "base/format.hpp"
#include "base/strict_layout.hpp"
#include "base/tokens.hpp"
#include "base/unicode.hpp"

namespace unstuck {
namespace {

constexpr std::size_t shown_characters = 24;

Text name_of(const Field& field) { return {field.english, field.korean}; }

}  // namespace

Text Field::range_fault(const std::string& value) const {
    return say("{0} {1} is outside {2}..{3}", "{0} 값({1})이 {2}..{3} 범위를 벗어납니다",
               name_of(*this), value, low, high);
}

void Field::check(std::int64_t value) const {
    if (!holds(value)) throw InputError(range_fault(std::to_string(value)));
}

NumberReader::NumberReader(std::string_view text, const ParseOptions& options, int header_numbers)
    : text_(text), header_numbers_(header_numbers), on_note_(options.on_note) {
    if (options.layout == Layout::strict) {
        check_strict_layout(text, header_numbers);
        return;
    }
    text_ = as_utf8(text, converted_);
    skip_titles(options);
}

void NumberReader::skip_titles(const ParseOptions& options) {
    constexpr int most_titles = 5;  // more than that is another kind of file
    std::string_view rest = text_;
    for (std::int64_t line = 1, titles = 0; !rest.empty() && titles < most_titles; ++line) {
        const std::string_view words = take_line(rest);
        if (is_title(words)) {
            ++titles;
            title_line_ = line;
            position_ = words.data() + words.size() - text_.data();
            if (options.on_note) {
                options.on_note(line, say("skipped a title line", "제목 줄을 건너뛰었습니다"));
            }
        } else if (std::string_view tokens = words; take_token(tokens, Wrapping::separates)) {
            return;
        }
    }
}

std::string NumberReader::in_strict_layout() const {
    std::string tidy;
    std::string_view rest = text_.substr(position_);
    for (int left_on_line = header_numbers_;
         const auto token = take_token(rest, Wrapping::separates);) {
        if (!token->value) continue;
        tidy += std::to_string(*token->value) + (--left_on_line > 0 ? ' ' : '\n');
        if (left_on_line == 0) left_on_line = 2;
    }
    return tidy;
}

int NumberReader::read(const Field& field) {
    std::string_view rest = text_.substr(position_);
    const std::optional<Token> token = take_token(rest, Wrapping::separates);
    if (!token) fail_short(name_of(field));
    watch_lines(text_.substr(position_, token->text.data() - text_.data() - position_));
    position_ = text_.size() - rest.size();
    ++numbers_read_;
    if (token->value && field.holds(*token->value)) return static_cast<int>(*token->value);

    const std::string shown = printable(token->text, shown_characters);
    if (!token->value) {
        fail(say("{0} \"{1}\" is not an integer", "{0} 값(\"{1}\")이 정수가 아닙니다",
                 name_of(field), shown));
    }
    if (*token->value > std::numeric_limits<int>::max()) {
        fail(field.range_fault(shown) + say(" (far too large)", " (너무 큰 수입니다)"));
    }
    fail(field.range_fault(shown));
}

void NumberReader::watch_lines(std::string_view gap) {
    if (numbers_read_ == 0) return;
    const bool breaks = gap.find_first_of("\r\n") != std::string_view::npos;
    const bool opens_pair =
        numbers_read_ >= header_numbers_ && (numbers_read_ - header_numbers_) % 2 == 0;
    if (!breaks) ++gaps_within_lines_;
    if (breaks != opens_pair && odd_position_ == 0) odd_position_ = position_;
}

// Such as all durabilities on one line and all weights on the next: the count is right, but the
// pairs are not the ones that were meant.
void NumberReader::note_odd_lines() const {
    const bool is_one_line = gaps_within_lines_ == numbers_read_ - 1;
    if (odd_position_ == 0 || is_one_line || !on_note_) return;
    const std::int64_t odd_line = line_at(text_, odd_position_);
    on_note_(odd_line,
             say("the numbers are not one pair a line here; they were paired in the order written, "
                 "so check that you meant that",
                 "여기서부터 수가 한 줄에 한 쌍씩 놓여 있지 않습니다. 적힌 순서대로 둘씩 묶어 "
                 "읽었으니 의도한 입력이 맞는지 확인하세요"));
}

void NumberReader::expect_pairs(std::int64_t count) {
    pairs_position_ = position_;
    numbers_expected_ = header_numbers_ + 2 * count;
    // Each number takes a separator and a digit.
    if (static_cast<std::int64_t>(text_.size() - position_) >= 4 * count) return;
    const Field any{"value", "입력", std::numeric_limits<int>::min(),
                    std::numeric_limits<int>::max()};
    while (true) read(any);
}

void NumberReader::expect_end() {
    std::string_view rest = text_.substr(position_);
    const std::optional<Token> extra = take_token(rest, Wrapping::separates);
    if (!extra) return note_odd_lines();
    position_ = text_.size() - rest.size();
    const std::string shown = printable(extra->text, shown_characters);
    if (!extra->value) {
        fail(say("unexpected text \"{0}\" after the last number",
                 "마지막 수 뒤에 불필요한 내용이 있습니다: \"{0}\"", shown));
    }
    fail(say("too many numbers: the header calls for {0} in all, but \"{1}\" follows them",
             "수가 너무 많습니다: 첫 줄대로라면 모두 {0}개인데 그 뒤에 더 있습니다(\"{1}\")",
             numbers_expected_, shown) +
         title_remark());
}

void NumberReader::rewind_to_pairs() {
    position_ = pairs_position_;
    numbers_read_ = header_numbers_;
}

std::int64_t NumberReader::line() const { return line_at(text_, position_); }

void NumberReader::fail(const Text& cause) const { throw InputError(cause, line()); }

void NumberReader::fail_short(const Text& missing) const {
    Text cause =
        say("too few numbers: the header calls for {0} in all, but the input ends after {1}",
            "수가 모자랍니다: 첫 줄대로라면 모두 {0}개인데 {1}개에서 입력이 끝났습니다",
            numbers_expected_, numbers_read_);
    if (numbers_read_ == 0) {
        cause = say("the input holds no numbers", "입력에 수가 하나도 없습니다");
    } else if (numbers_expected_ == 0) {
        cause = say("too few numbers: the input ends before {0}",
                    "수가 모자랍니다: {0} 앞에서 입력이 끝났습니다", missing);
    }
    throw InputTooShort(cause + title_remark(), line());
}

Text NumberReader::title_remark() const {
    if (title_line_ == 0) return {};
    return say(" (line {0} is not made of integers and was skipped as a title)",
               " ({0}번째 줄은 정수가 아니어서 제목으로 보고 건너뛰었습니다)", title_line_);
}

}  // namespace unstuck
