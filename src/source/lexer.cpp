#include "source/lexer.hpp"

#include <algorithm>
#include <cctype>

#include "base/format.hpp"

namespace unstuck {
namespace {

bool is_keyword(std::string_view word, Syntax syntax) {
    const auto among = [key = formatted(" {} ", word)](std::string_view words) {
        return words.find(key) != words.npos;
    };
    if (among(" break continue else for if return while ")) return true;
    if (syntax == Syntax::python) {
        return among(
            " and as assert async await class def del elif except False finally from global import "
            "in is lambda None nonlocal not or pass raise True try with yield ");
    }
    if (among(" case const default do false static switch true void ")) return true;
    if (syntax != Syntax::c && among(" catch class new this throw try ")) return true;
    if (syntax == Syntax::javascript) {
        return among(
            " async await delete export extends finally function import in instanceof let null of "
            "super typeof var yield ");
    }
    if (among(" char double enum float int long short volatile ")) return true;
    if (syntax == Syntax::java) {
        return among(
            " abstract assert boolean byte extends final finally implements import instanceof "
            "interface null package private protected public super synchronized throws var ");
    }
    return among(
               " auto bool extern goto inline register signed sizeof struct typedef union "
               "unsigned ") ||
           (syntax == Syntax::cpp &&
            among(" and constexpr decltype delete friend mutable namespace noexcept not nullptr "
                  "operator or private protected public template typename using virtual "));
}

// Blanks and quotes that are pasted along with code are symbols, though they are not ASCII.
std::size_t pasted_mark_length(std::string_view rest) {
    for (const std::string_view mark :
         {"\u00A0", "\u3000", "\u2003", "\u200B", "\u200C", "\uFEFF", "“", "”", "‘", "’"}) {
        if (rest.starts_with(mark)) return mark.size();
    }
    return 0;
}

class Lexer {
public:
    Lexer(std::string_view text, Syntax syntax) : text_(text), syntax_(syntax) {}

    std::vector<Lexeme> read() && {
        while (at_ < text_.size()) read_next();
        return std::move(lexemes_);
    }

private:
    using enum Lexeme::Kind;

    // An f-string or a template string that a piece of code has interrupted.
    struct Hole {
        std::string_view quote;
        int depth = 0;  // of brackets
    };

    [[nodiscard]] bool is_c_family() const {
        return syntax_ == Syntax::c || syntax_ == Syntax::cpp;
    }
    [[nodiscard]] unsigned char byte(std::size_t at) const {
        return at < text_.size() ? text_[at] : 0;
    }
    [[nodiscard]] bool has(std::size_t at, std::string_view part) const {
        return text_.substr(std::min(at, text_.size())).starts_with(part);
    }
    [[nodiscard]] std::size_t after(std::string_view part, std::size_t from) const {
        return std::min(text_.find(part, from), text_.size()) + part.size();
    }
    [[nodiscard]] bool is_in_word(std::size_t at) const {
        if (byte(at) >= 0x80) return pasted_mark_length(text_.substr(at)) == 0;
        return std::isalnum(byte(at)) != 0 || byte(at) == '_' || byte(at) == '$';
    }

    void skip_to(std::size_t end) {
        for (end = std::min(end, text_.size()); at_ < end; ++at_)
            line_ += text_[at_] == '\n' ? 1 : 0;
    }

    void take(Lexeme::Kind kind, std::size_t end) {
        if (end > at_)
            lexemes_.push_back({kind, text_.substr(at_, end - at_), at_, line_, in_directive_});
        skip_to(end);
    }

    void read_next() {
        if (has(at_, "\\\n")) return skip_to(at_ + 2);
        if (std::isspace(byte(at_)) != 0) {
            in_directive_ = in_directive_ && byte(at_) != '\n';
            return skip_to(at_ + 1);
        }
        if (has(at_, syntax_ == Syntax::python ? "#" : "//") || (at_ == 0 && has(0, "#!"))) {
            std::size_t end = after("\n", at_);
            while (is_c_family() && has(end - 2, "\\\n")) end = after("\n", end);
            return skip_to(end - 1);
        }
        if (syntax_ != Syntax::python && has(at_, "/*")) return skip_to(after("*/", at_ + 2));
        if (std::isdigit(byte(at_ + (byte(at_) == '.' ? 1 : 0))) != 0)
            return take(number, number_end());
        std::size_t end = at_;
        while (is_in_word(end)) ++end;
        const std::string_view word = text_.substr(at_, end - at_);
        if (is_quote(byte(end)) && is_prefix(word)) return read_literal(word, end);
        if (word.empty()) return read_symbol();
        const bool is_member = !lexemes_.empty() && lexemes_.back().is({"."});
        take(!is_member && is_keyword(word, syntax_) ? keyword : name, end);
    }

    [[nodiscard]] std::size_t number_end() const {
        const std::string_view exponents = has(at_, "0x") || has(at_, "0X") ? "pP" : "eE";
        for (std::size_t end = at_ + 1;; ++end) {
            const bool is_sign = (byte(end) == '+' || byte(end) == '-') &&
                                 exponents.find(text_[end - 1]) != exponents.npos;
            const bool parts_digits = is_c_family() && byte(end) == '\'' && is_in_word(end + 1);
            if (!is_in_word(end) && byte(end) != '.' && !is_sign && !parts_digits) return end;
        }
    }

    [[nodiscard]] bool is_quote(unsigned char mark) const {
        return mark == '"' || mark == '\'' || (mark == '`' && syntax_ == Syntax::javascript);
    }

    [[nodiscard]] bool is_prefix(std::string_view word) const {
        if (syntax_ == Syntax::python)
            return word.size() <= 2 && word.find_first_not_of("rRbBuUfF") == word.npos;
        return word.empty() ||
               (is_c_family() &&
                Lexeme{.text = word}.is({"L", "u", "U", "u8", "R", "LR", "uR", "UR", "u8R"}));
    }

    void read_literal(std::string_view prefix, std::size_t open) {
        if (is_c_family() && prefix.ends_with('R')) {
            const std::size_t body = after("(", open);
            return take(literal,
                        after(formatted("){}\"", text_.substr(open + 1, body - open - 2)), body));
        }
        const bool is_triple = !is_c_family() && syntax_ != Syntax::javascript &&
                               has(open, std::string(3, text_[open]));
        const std::string_view quote = text_.substr(open, is_triple ? 3 : 1);
        read_text(open + quote.size(), quote, quote == "`" || holds_any(prefix, {"f", "F"}),
                  literal);
    }

    // Up to the closing quote, or up to the next piece of code inside the text.
    void read_text(std::size_t from, std::string_view quote, bool has_holes, Lexeme::Kind kind) {
        const bool is_template = quote == "`";
        for (std::size_t at = from; at < text_.size(); ++at) {
            if (has(at, quote)) return take(kind, at + quote.size());
            if (byte(at) == '\n' && quote.size() == 1 && !is_template) return take(kind, at);
            if (byte(at) == '\\') {
                at += is_template || byte(at + 1) != '{' ? 1 : 0;
            } else if (has_holes && !is_template && has(at, "{{")) {
                ++at;
            } else if (has_holes && has(at, is_template ? "${" : "{")) {
                take(fragment, at + (is_template ? 1 : 0));
                holes_.push_back({quote});
                return take(symbol, at_ + 1);
            }
        }
        take(kind, text_.size());
    }

    // Returns whether the mark ends the code in a hole, or starts its format, as in f"{x:>{w}}".
    bool leaves_hole(unsigned char mark) {
        Hole& hole = holes_.back();
        const bool starts_format =
            syntax_ == Syntax::python && (mark == ':' || (mark == '!' && !has(at_, "!=")));
        if (hole.depth > 0 || (mark != '}' && !starts_format)) {
            hole.depth += holds_any("([{", {text_.substr(at_, 1)})   ? 1
                          : holds_any(")]}", {text_.substr(at_, 1)}) ? -1
                                                                     : 0;
            return false;
        }
        std::size_t end = at_;
        for (int depth = 0; end < text_.size() && (depth > 0 || byte(end) != '}'); ++end)
            depth += byte(end) == '{' ? 1 : byte(end) == '}' ? -1 : 0;
        take(fragment, end);
        take(symbol, std::min(end + 1, text_.size()));
        const std::string_view quote = hole.quote;
        holes_.pop_back();
        read_text(at_, quote, true, fragment);
        return true;
    }

    // Nothing but a division can follow a value, and a regular expression closes on its line.
    [[nodiscard]] std::size_t regex_end() const {
        const Lexeme last = lexemes_.empty() ? Lexeme{} : lexemes_.back();
        if ((last.kind != symbol && last.kind != keyword) ||
            last.is({")", "]", "++", "--", "this"}))
            return 0;
        bool in_class = false;
        for (std::size_t at = at_ + 1; at < text_.size() && byte(at) != '\n';
             at += byte(at) == '\\' ? 2 : 1) {
            in_class = byte(at) == '[' || (in_class && byte(at) != ']');
            if (byte(at) != '/' || in_class) continue;
            while (is_in_word(++at)) continue;
            return at;
        }
        return 0;
    }

    void read_symbol() {
        const unsigned char mark = byte(at_);
        if (!holes_.empty() && leaves_hole(mark)) return;
        if (mark == '/' && syntax_ == Syntax::javascript) {
            if (const std::size_t end = regex_end()) return take(literal, end);
        }
        if (mark == '<' && in_directive_ && lexemes_.back().is({"include"}))
            return take(literal, std::min(after(">", at_), after("\n", at_) - 1));
        in_directive_ = in_directive_ || (mark == '#' && is_c_family());
        for (const std::string_view marks :
             {"===", "!==", "<<=", ">>=", "//=", "<=", ">=", "==", "!=", "&&",
              "||",  "++",  "--",  "+=",  "-=",  "*=", "/=", "%=", "|=", "&=",
              "^=",  "<<",  ">>",  "->",  "=>",  "::", "//", "**"}) {
            if (has(at_, marks)) return take(symbol, at_ + marks.size());
        }
        take(symbol, at_ + std::max<std::size_t>(1, pasted_mark_length(text_.substr(at_))));
    }

    std::string_view text_;
    Syntax syntax_;
    std::size_t at_ = 0;
    int line_ = 0;
    bool in_directive_ = false;
    std::vector<Hole> holes_;
    std::vector<Lexeme> lexemes_;
};

}  // namespace

int Lexeme::last_line() const { return line + static_cast<int>(std::ranges::count(text, '\n')); }

bool Lexeme::is(Words choices) const {
    return kind != Kind::fragment && std::ranges::find(choices, text) != choices.end();
}

std::string_view Lexeme::content() const {
    const std::size_t open = text.find_first_of("\"'`");
    if (kind != Kind::literal || open == text.npos || text[0] == '/' || text.size() < open + 2)
        return {};
    return text.substr(open + 1, text.size() - open - 2);
}

std::vector<Lexeme> lex(std::string_view text, Syntax syntax) { return Lexer(text, syntax).read(); }

Lexemes::Lexemes(std::vector<Lexeme> lexemes) : lexemes_(std::move(lexemes)) {
    std::vector<int> open;
    for (int index = 0; index < token_count(); ++index) {
        partners_.push_back(index);
        if (lexemes_[index].is({")", "]", "}"}) && !open.empty()) {
            std::swap(partners_[index], partners_[open.back()]);
            open.pop_back();
        }
        openers_.push_back(open.empty() ? -1 : open.back());
        if (lexemes_[index].is({"(", "[", "{"})) open.push_back(index);
    }
}

bool Lexemes::reads(int index, Words words) const {
    return std::ranges::all_of(words, [&](auto word) { return token(index++).is({word}); });
}

std::vector<Lexemes::Range> Lexemes::arguments(int open) const {
    std::vector<Range> ranges;
    for (int first = open + 1, index = first; index <= partner(open); ++index) {
        if (index < partner(open) && (opener(index) != open || !token(index).is({","}))) continue;
        if (index > first) ranges.push_back({first, index});
        first = index + 1;
    }
    return ranges;
}

std::string spliced(std::string_view text, std::vector<Splice> splices) {
    std::ranges::stable_sort(splices, {}, [](const Splice& one) { return one.start + one.end; });
    std::string result;
    std::size_t at = 0;
    for (const Splice& splice : splices) {
        result.append(text.substr(at, std::max(at, splice.start) - at)).append(splice.text);
        at = std::max(at, splice.end);
    }
    return result.append(text.substr(at));
}

}  // namespace unstuck
