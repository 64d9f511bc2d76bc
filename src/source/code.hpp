// A program's text as tokens and statements. There is no parser: brackets and indentation say
// enough in all five languages, and the compiler and the tests refuse an edit that makes no sense.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "source/lexer.hpp"

namespace unstuck {

// A line with all that belongs to it: its body, its `else`, its closing brace.
struct Statement {
    int first_line;
    int last_line;
    std::size_t start;  // whole lines, with any last line feed
    std::size_t end;
    std::string_view indent;
    std::string_view head;  // the first line, without comments or blanks around it
    int first_token;
    std::optional<int> parent{};
    std::vector<int> children{};

    [[nodiscard]] bool is_block() const { return !children.empty(); }
};

// Imports, and directives other than #define, are left out.
class Code : public Lexemes {
public:
    // `text` must outlive this.
    Code(std::string_view text, Syntax syntax);

    [[nodiscard]] Syntax syntax() const { return syntax_; }
    [[nodiscard]] bool is_python() const { return syntax_ == Syntax::python; }
    [[nodiscard]] std::string_view between(std::size_t start, std::size_t end) const {
        return text_.substr(start, end - start);
    }

    // The tokens that start on a line.
    [[nodiscard]] Range on_line(int line) const;
    [[nodiscard]] bool line_has(int line, Words words) const;

    [[nodiscard]] const std::vector<Statement>& statements() const { return statements_; }
    // The outermost function around a line; null at the top level.
    [[nodiscard]] const Statement* function_at(int line) const;
    // The name that the statement defines as a function; empty when it does not.
    [[nodiscard]] std::string_view function_name(const Statement& statement) const;

private:
    void read_statements();
    [[nodiscard]] int last_line_of(int first_token) const;
    [[nodiscard]] std::size_t offset_of(int line) const;

    std::string_view text_;
    Syntax syntax_;

    std::vector<std::string_view> lines_;
    std::vector<Statement> statements_;
};

}  // namespace unstuck
