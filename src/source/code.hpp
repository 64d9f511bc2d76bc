// A program's text as tokens and statements. There is no parser: brackets and indentation say
// enough in all five languages, and the compiler and the tests refuse an edit that makes no sense.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/source.hpp"

namespace unstuck {

struct CodeToken {
    enum class Kind { symbol, name, keyword, number };

    Kind kind = Kind::symbol;
    std::string_view text{};
    std::size_t start = 0;
    int line = -1;  // from 0

    [[nodiscard]] std::size_t end() const { return start + text.size(); }
    [[nodiscard]] bool is(std::initializer_list<std::string_view> choices) const;
};

// A line with all that belongs to it: its body, its `else`, its closing brace.
struct Statement {
    int first_line;
    int last_line;
    std::size_t start;  // whole lines, with the last line feed
    std::size_t end;
    std::string_view indent;
    std::string_view head;  // the first line, without comments or blanks around it
    int first_token;
    std::optional<int> parent{};
    std::vector<int> children{};

    [[nodiscard]] bool is_block() const { return !children.empty(); }
};

class Code {
public:
    Code(std::string_view text, Syntax syntax);
    Code(const Code&) = delete;
    Code& operator=(const Code&) = delete;

    [[nodiscard]] Syntax syntax() const { return syntax_; }
    [[nodiscard]] bool is_python() const { return syntax_ == Syntax::python; }
    [[nodiscard]] std::string_view between(std::size_t start, std::size_t end) const {
        return std::string_view(text_).substr(start, end - start);
    }

    [[nodiscard]] int token_count() const { return static_cast<int>(tokens_.size()); }
    // An empty symbol past either end.
    [[nodiscard]] CodeToken token(int index) const {
        return index >= 0 && index < token_count() ? tokens_[index] : CodeToken{};
    }
    // The index of the bracket that pairs with this one, or its own when there is none.
    [[nodiscard]] int partner(int index) const { return partners_[index]; }
    // The innermost open bracket around a token; -1 when there is none.
    [[nodiscard]] int opener(int index) const { return openers_[index]; }
    // Without comments and the insides of literals.
    [[nodiscard]] std::string_view line(int index) const { return lines_[index]; }

    [[nodiscard]] const std::vector<Statement>& statements() const { return statements_; }
    // The outermost function around a line; null at the top level.
    [[nodiscard]] const Statement* function_at(int line) const;
    // The name that the statement defines as a function; empty when it does not.
    [[nodiscard]] std::string_view function_name(const Statement& statement) const;

private:
    void read_tokens();
    void pair_brackets();
    void read_statements();
    [[nodiscard]] int last_line_of(int first_token) const;
    [[nodiscard]] std::size_t offset_of(int line) const;

    std::string text_;
    Syntax syntax_;
    std::string outline_;
    std::vector<std::string_view> lines_;
    std::vector<CodeToken> tokens_;
    std::vector<int> partners_;
    std::vector<int> openers_;
    std::vector<Statement> statements_;
};

}  // namespace unstuck
