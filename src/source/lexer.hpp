// The one reader of a program's text. It knows each language's comments, literals and keywords,
// and never fails: what is not closed ends with its line, or with the text.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "source/source.hpp"

namespace unstuck {

using Words = std::initializer_list<std::string_view>;

struct Lexeme {
    enum class Kind {
        symbol,
        name,
        keyword,
        number,
        literal,   // a string, character, regular expression or <header>, with prefix and quotes
        fragment,  // of an f-string or a template string; the code in it stands between { and }
    };

    Kind kind = Kind::symbol;
    std::string_view text{};
    std::size_t start = 0;
    int line = -1;              // from 0
    bool in_directive = false;  // of the C preprocessor

    [[nodiscard]] std::size_t end() const { return start + text.size(); }
    [[nodiscard]] int last_line() const;
    [[nodiscard]] bool is(Words choices) const;
    [[nodiscard]] bool is_name() const { return kind == Kind::name; }
    // A string literal between its quotes, with its escapes as written; empty for anything else.
    [[nodiscard]] std::string_view content() const;
};

// Comments and blanks are left out. The lexemes point into `text`.
std::vector<Lexeme> lex(std::string_view text, Syntax syntax);

// Lexemes with their brackets paired.
class Lexemes {
public:
    struct Range {
        int first;
        int end;
    };

    explicit Lexemes(std::vector<Lexeme> lexemes);

    [[nodiscard]] int token_count() const { return static_cast<int>(lexemes_.size()); }
    // An empty symbol past either end.
    [[nodiscard]] Lexeme token(int index) const {
        return holds(index) ? lexemes_[index] : Lexeme{};
    }
    // Whether just these follow each other from `index` on.
    [[nodiscard]] bool reads(int index, Words words) const;
    // The index of the bracket that pairs with this one, or its own when there is none.
    [[nodiscard]] int partner(int index) const { return holds(index) ? partners_[index] : index; }
    // The innermost open bracket around a lexeme; -1 when there is none.
    [[nodiscard]] int opener(int index) const { return holds(index) ? openers_[index] : -1; }
    // What commas part inside the bracket at `open`.
    [[nodiscard]] std::vector<Range> arguments(int open) const;

private:
    [[nodiscard]] bool holds(int index) const { return index >= 0 && index < token_count(); }

    std::vector<Lexeme> lexemes_;
    std::vector<int> partners_;
    std::vector<int> openers_;
};

// Puts `text` in the place of the bytes from `start` up to `end`.
struct Splice {
    std::size_t start;
    std::size_t end;
    std::string text;
};

// The splices must not overlap. Insertions at one place keep their order.
std::string spliced(std::string_view text, std::vector<Splice> splices);

}  // namespace unstuck
