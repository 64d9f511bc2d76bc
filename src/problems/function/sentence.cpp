#include "problems/function/sentence.hpp"

#include <algorithm>
#include <cctype>

#include "base/format.hpp"
#include "base/unicode.hpp"

namespace unstuck::functions {
namespace {

using WordKind = Word::Kind;

constexpr std::array<std::pair<std::string_view, std::string_view>, 19> sign_spellings{{
    {"<=", "<="}, {">=", ">="}, {"==", "=="}, {"!=", "!="}, {"**", "^"}, {"≤", "<="}, {"≦", "<="},
    {"⩽", "<="},  {"≥", ">="},  {"≧", ">="},  {"≠", "!="},  {"＜", "<"}, {"＞", ">"}, {"=", "=="},
    {"×", "*"},   {"−", "-"},   {"–", "-"},   {"∼", "~"},   {"～", "~"},
}};

constexpr std::array<std::string_view, 23> korean_keywords{
    "이상", "이하", "미만",   "초과", "이내", "최대",   "최소", "길이",
    "크기", "개수", "갯수",   "원소", "요소", "부터",   "까지", "사이",
    "보다", "배열", "문자열", "세로", "가로", "자연수", "총합"};

bool is_hangul(std::string_view text) {
    if (text.empty()) return false;
    const char32_t code = first_character(text).code;
    return code >= U'가' && code <= U'힣';
}

bool has_digit_at(std::string_view text, std::size_t at) {
    return at < text.size() && std::isdigit(text[at] & 0xFF) != 0;
}

std::string_view keyword_at(std::string_view text) {
    const auto found =
        std::ranges::find_if(korean_keywords, [&](auto word) { return text.starts_with(word); });
    return found == korean_keywords.end() ? "" : *found;
}

Word take_number(std::string_view& rest) {
    Word word{WordKind::number};
    for (; !rest.empty(); rest.remove_prefix(1)) {
        const bool parts_thousands = rest[0] == ',' && has_digit_at(rest, 1) &&
                                     has_digit_at(rest, 2) && has_digit_at(rest, 3) &&
                                     !has_digit_at(rest, 4);
        const bool is_inside = (rest[0] == '.' || rest[0] == 'e') && has_digit_at(rest, 1);
        if (!has_digit_at(rest, 0) && !parts_thousands && !is_inside) break;
        if (!parts_thousands) word.text += rest[0];
    }
    // "1만 이하" is 10,000, but in "0과 1만 있습니다" it means "only".
    for (const auto& [unit, zeros] : {std::pair{"천", 3}, {"백만", 6}, {"만", 4}, {"억", 8}}) {
        if (!rest.starts_with(unit)) continue;
        const std::string_view after = trimmed(rest.substr(std::string_view(unit).size()));
        if (zeros == 4 && word.text.size() == 1 && is_hangul(after) && keyword_at(after).empty())
            continue;
        word.text.append(zeros, '0');
        rest = after;
    }
    return word;
}

std::optional<Word> take_quotation(std::string_view& rest) {
    constexpr std::array<std::string_view, 6> quotes{"\"", "“", "”", "'", "‘", "’"};
    for (std::size_t kind = 0; kind < quotes.size(); ++kind) {
        if (!rest.starts_with(quotes[kind])) continue;
        const std::size_t start = quotes[kind].size();
        std::size_t end = rest.npos;
        std::size_t after = 0;
        for (const std::string_view closing : std::span(quotes).subspan(kind / 3 * 3, 3)) {
            if (rest.find(closing, start) >= end) continue;
            end = rest.find(closing, start);
            after = end + closing.size();
        }
        if (end == rest.npos) break;
        Word word{WordKind::quoted, std::string(rest.substr(start, end - start))};
        rest.remove_prefix(after);
        return word;
    }
    return std::nullopt;
}

Word take_word(std::string_view& rest) {
    if (has_digit_at(rest, 0)) return take_number(rest);
    if (auto quotation = take_quotation(rest)) return *quotation;
    for (const auto& [written, meant] : sign_spellings) {
        if (!rest.starts_with(written)) continue;
        rest.remove_prefix(written.size());
        return {WordKind::symbol, std::string(meant)};
    }
    const auto is_name_byte = [&](std::size_t at) {
        return at < rest.size() && (std::isalnum(rest[at] & 0xFF) != 0 || rest[at] == '_');
    };
    Word word{is_name_byte(0)   ? WordKind::name
              : is_hangul(rest) ? WordKind::korean
                                : WordKind::symbol};
    std::size_t length = keyword_at(rest).size();
    if (length == 0) {
        length = first_character(rest).bytes;
        while (word.kind == WordKind::name && is_name_byte(length)) ++length;
        while (word.kind == WordKind::korean && is_hangul(rest.substr(length)) &&
               keyword_at(rest.substr(length)).empty())
            length += 3;
    }
    word.text = rest.substr(0, length);
    rest.remove_prefix(length);
    return word;
}

std::string folded(std::string_view name) {
    std::string plain;
    for (const char byte : name) {
        if (byte != '_') plain += static_cast<char>(std::tolower(byte & 0xFF));
    }
    return plain;
}

Expression number_from(const std::string& digits) {
    const double real = std::strtod(digits.c_str(), nullptr);
    if (real != std::floor(real) || real > 9e18) return constant(real);
    const bool is_plain = digits.find_first_of(".e") == std::string::npos;
    return constant(is_plain ? std::strtoll(digits.c_str(), nullptr, 10) : std::llround(real));
}

}  // namespace

bool Word::is(Spellings spellings) const {
    return kind != Kind::quoted && std::ranges::count(spellings, text) > 0;
}

bool Word::starts(Spellings spellings) const {
    return kind != Kind::quoted &&
           std::ranges::any_of(spellings, [&](auto start) { return text.starts_with(start); });
}

std::optional<Relation> Word::relation() const {
    constexpr std::array<std::string_view, 6> signs{"<", "<=", "==", "!=", ">=", ">"};
    const auto sign = std::ranges::find(signs, text);
    if (kind != Kind::symbol || sign == signs.end()) return std::nullopt;
    return static_cast<Relation>(sign - signs.begin());
}

std::vector<Word> words_of(std::string_view line) {
    // No constraint is longer, and the search for terms takes more than linear time.
    constexpr std::size_t most_words = 300;
    std::vector<Word> words;
    for (line = trimmed(line); !line.empty() && words.size() < most_words; line = trimmed(line))
        words.push_back(take_word(line));
    return words;
}

const Word& Sentence::operator[](int at) const {
    static const Word none;
    return at >= 0 && at < size() ? words_[at] : none;
}

// Prose is careless with capitals and plurals.
std::optional<Expression> Sentence::named(const std::string& name) const {
    const auto find = [&](auto is_meant) -> std::optional<Expression> {
        const auto found = std::ranges::find_if(schema_.names, is_meant);
        if (found == schema_.names.end()) return std::nullopt;
        return path_to(static_cast<int>(found - schema_.names.begin()));
    };
    if (auto exact = find([&](const std::string& own) { return own == name; })) return exact;
    if (const auto alias = aliases_.find(name); alias != aliases_.end())
        return alias->second[meaning_ % alias->second.size()];
    return find([&](const std::string& own) {
        return folded(own) == folded(name) ||
               (name.size() > 2 && (own == name + "s" || own + "s" == name));
    });
}

std::optional<Expression> Sentence::path(int& at) const {
    std::optional<Expression> found =
        (*this)[at].kind == WordKind::name ? named((*this)[at].text) : std::nullopt;
    if (!found) return std::nullopt;
    for (++at; found->is_path() && !schema_.is_leaf(*found) && (*this)[at].is({"["});) {
        int next = at + 1;
        const bool is_column = (*this)[next].is({"*"});
        next += is_column ? 1 : 0;
        const auto index =
            is_column ? Expression{Expression::Kind::column} : operation(next, size(), 3, true);
        if (!index || !(*this)[next].is({"]"})) break;
        found = item_of(*found, *index);
        at = next + 1;
    }
    return found;
}

// Reads on through words such as "의 각 원소의 길이".
Expression Sentence::described(Expression term, int& at, int end) const {
    bool is_each = false;
    for (int next = at; next < end && term.is_path(); ++next) {
        const Word& word = (*this)[next];
        const int after = next + ((*this)[next + 1].is({"의", "들의"}) ? 2 : 1);
        const bool is_counted = (*this)[after].is({"개수", "갯수", "수"});
        const bool is_leaf = schema_.is_leaf(term);
        if (word.is({"길이", "크기", "개수", "갯수", "length", "size"})) {
            at = next + 1;
            return is_leaf ? term : length_of(term);
        }
        if (word.is({"합", "총합"})) {
            at = next + 1;
            return call("sum", {path_to(term.number)});
        }
        if (word.is({"원소", "요소", "수", "수의", "숫자", "값", "값의", "열", "열의", "가로"}) ||
            (word.is({"문자열", "단어", "단어의"}) && !schema_.is_string(term)) ||
            (word.is({"행", "행의"}) && is_each)) {
            if (word.is({"원소", "요소"}) && is_counted && !is_leaf) {
                at = after + 1;
                return length_of(term);
            }
            if (!is_leaf && !schema_.is_string(term)) term = item_of(term);
            at = next + 1;
        } else if (!word.is({"의", "배열", "각", "모든", "들의", "행", "행의", "세로", "문자열",
                             ".", "에", "담긴"})) {
            break;
        }
        is_each = word.is({"각", "모든"});
    }
    return term;
}

Expression Sentence::measured(Expression term) const {
    if (!term.is_path() || schema_.is_leaf(term)) return term;
    if (schema_.has_strings(term.number)) return length_of(term);
    return measured(item_of(term));
}

std::optional<Expression> Sentence::function(int& at, int end, bool is_index) const {
    const Word& name = (*this)[at];
    const std::size_t count = name.is({"min", "max", "count"}) ? 2 : 1;
    std::vector<Expression> operands;
    int next = at + 1;
    while (operands.size() < count) {
        if (!(*this)[next++].is({operands.empty() ? "(" : ","})) return std::nullopt;
        const bool takes_list = operands.empty() && name.is({"len", "sum", "count"});
        const auto inner = takes_list ? path(next) : operation(next, end, 3, is_index);
        if (!inner || (takes_list && (!inner->is_path() || schema_.is_leaf(*inner))))
            return std::nullopt;
        operands.push_back(*inner);
    }
    if (next >= end || !(*this)[next].is({")"})) return std::nullopt;
    at = next + 1;
    return call(name.text, operands);
}

std::optional<Expression> Sentence::operand(int& at, int end, bool is_index) const {
    if (at >= end) return std::nullopt;
    const Word& word = (*this)[at];
    int next = at + 1;
    std::optional<Expression> found;
    // Outside brackets, such a letter is a variable only if nothing else has its name.
    const bool is_variable = word.is({"i", "j", "k", "l"}) && (is_index || !named(word.text));
    if (word.kind == WordKind::number) {
        found = number_from(word.text);
    } else if (word.kind == WordKind::quoted) {
        found = constant(word.text);
    } else if (word.is({"true", "false"})) {
        found = constant(word.text == "true");
    } else if (is_variable) {
        found = variable(word.text[0] - 'i');
    } else if (word.is({"-"})) {
        found = operation(next, end, 1, is_index);
        if (found && found->constant.is_number_integer()) {
            found = constant(-found->constant.get<std::int64_t>());
        } else if (found) {
            found = call("*", {constant(-1), *found});
        }
    } else if (word.is({"(", "|"})) {
        found = operation(next, end, 3, is_index);
        if (next >= end || !(*this)[next].is({word.text == "(" ? ")" : "|"})) return std::nullopt;
        ++next;
        if (found && word.text == "|") found = call("abs", {*found});
    } else if (word.is({"len", "sum", "count", "min", "max", "abs"}) && (*this)[next].is({"("})) {
        return function(at, end, is_index);
    } else {
        next = at;
        found = path(next);
        if (found) found = described(*found, next, end);
    }
    if (!found || next > end) return std::nullopt;
    at = next;
    return found;
}

std::optional<Expression> Sentence::operation(int& at, int end, int looseness,
                                              bool is_index) const {
    if (looseness == 0) return operand(at, end, is_index);
    std::optional<Expression> left = operation(at, end, looseness - 1, is_index);
    while (left && at < end) {
        const Word& sign = (*this)[at];
        if (!(looseness == 1   ? sign.is({"^"})
              : looseness == 2 ? sign.is({"*", "/", "%", "x"})
                               : sign.is({"+", "-"})))
            break;
        int next = at + 1;
        const std::optional<Expression> right = operation(next, end, looseness - 1, is_index);
        // "300 x 300" is the size of a grid, and no product.
        if (!right || (sign.text == "x" && right == left)) break;
        left = call(sign.text == "x" ? "*" : sign.text, {measured(*left), measured(*right)});
        at = next;
    }
    return left;
}

std::optional<Expression> Sentence::expression(int& at, int end) const {
    return operation(at, end, 3, false);
}

std::optional<Expression> Sentence::expression_before(int& end, int first) const {
    constexpr int most_words = 24;
    for (int start = std::max(first, end - most_words); start < end; ++start) {
        int at = start;
        // What follows a sign is only part of something that could not be read.
        const bool is_part = start > first && (*this)[start - 1].is({"+", "-", "*", "/", "^", "["});
        if (auto found = expression(at, end); found && at == end && !is_part) {
            end = start;
            return found;
        }
    }
    return std::nullopt;
}

}  // namespace unstuck::functions
