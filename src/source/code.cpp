#include "source/code.hpp"

#include <algorithm>
#include <ranges>

#include "base/format.hpp"

namespace unstuck {
namespace {

std::vector<Lexeme> code_lexemes(std::string_view text, Syntax syntax) {
    const Lexemes all(lex(text, syntax));
    std::vector<Lexeme> kept;
    bool is_left_out = false;
    for (int index = 0; index < all.token_count(); ++index) {
        Lexeme token = all.token(index);
        const bool continues = token.in_directive
                                   ? !token.is({"#"})
                                   : all.token(all.opener(index)).is({"("}) || token.is({")"});
        if (token.line != all.token(index - 1).line && !continues) {
            is_left_out = token.in_directive ? !all.reads(index, {"#", "define"})
                                             : token.kind == Lexeme::Kind::keyword &&
                                                   (token.is({"import", "from"}) ||
                                                    all.reads(index, {"using", "namespace"}));
        }
        // These belong to the library, so they are no more the program's variables than `if` is.
        if (token.is({"bool", "cin", "cout", "endl", "float", "int", "NULL", "self", "std"}))
            token.kind = Lexeme::Kind::keyword;
        if (!is_left_out) kept.push_back(token);
    }
    return kept;
}

std::string_view indent_of(std::string_view line) {
    return line.substr(0, line.find_first_not_of(" \t"));
}

std::ptrdiff_t indent_width(std::string_view line) {
    return std::ssize(indent_of(line)) + 3 * std::ranges::count(indent_of(line), '\t');
}

}  // namespace

Code::Code(std::string_view text, Syntax syntax)
    : Lexemes(code_lexemes(text, syntax)), text_(text), syntax_(syntax), lines_(lines_of(text)) {
    read_statements();
}

Lexemes::Range Code::on_line(int line) const {
    const auto indices = std::views::iota(0, token_count());
    const auto first_of = [&](int wanted) {
        return static_cast<int>(
            std::ranges::partition_point(indices,
                                         [&](int index) { return token(index).line < wanted; }) -
            indices.begin());
    };
    return {first_of(line), first_of(line + 1)};
}

bool Code::line_has(int line, Words words) const {
    const auto [first, end] = on_line(line);
    return std::ranges::any_of(std::views::iota(first, end),
                               [&](int index) { return token(index).is(words); });
}

std::size_t Code::offset_of(int line) const {
    return line < std::ssize(lines_) ? lines_[line].data() - text_.data() : text_.size();
}

int Code::last_line_of(int first_token) const {
    const Lexeme first = token(first_token);
    int last = first_token;
    for (;;) {
        last = std::max(last, partner(last));
        const Lexeme next = token(last + 1);
        if (next.text.empty() || (next.is({"}"}) && partner(last + 1) < first_token)) break;
        // Braces say where a statement ends, however it is indented.
        const bool is_closed = !is_python() && token(last).is({";", "}"});
        const bool is_deeper =
            !is_closed && indent_width(lines_[next.line]) > indent_width(lines_[first.line]);
        const bool is_its_else =
            next.is({"else", "elif", "except", "catch"}) &&
            first.is({"if", "for", "while", "try"}) &&
            indent_width(lines_[next.line]) >= indent_width(lines_[first.line]);
        const bool opens_body = next.is({"{"}) && !is_closed;
        if (next.line != token(last).last_line() && !is_deeper && !is_its_else && !opens_body)
            break;
        ++last;
    }
    return token(last).last_line();
}

void Code::read_statements() {
    std::vector<int> open;
    for (int index = 0; index < token_count(); ++index) {
        const Lexeme first = token(index);
        const bool in_expression =
            opener(index) >= 0 && (is_python() || !token(opener(index)).is({"{"}));
        if (token(index - 1).last_line() == first.line || in_expression ||
            first.is({"{", "}", ")", "]", "else", "elif", "except", "catch"}))
            continue;
        while (!open.empty() && statements_[open.back()].last_line < first.line) open.pop_back();
        const int last_line = last_line_of(index);
        const int number = static_cast<int>(statements_.size());
        statements_.push_back({first.line, last_line, offset_of(first.line),
                               offset_of(last_line + 1), indent_of(lines_[first.line]),
                               between(first.start, token(on_line(first.line).end - 1).end()),
                               index});
        if (!open.empty()) {
            statements_.back().parent = open.back();
            statements_[open.back()].children.push_back(number);
        }
        open.push_back(number);
    }
}

std::string_view Code::function_name(const Statement& statement) const {
    if (!statement.is_block() ||
        token(statement.first_token)
            .is({"if", "for", "while", "switch", "do", "try", "with", "class", "struct"}))
        return {};
    for (int index = statement.first_token; token(index).line == statement.first_line; ++index) {
        const bool is_assigned =
            token(index + 1).is({"="}) && line_has(statement.first_line, {"=>", "function"});
        if (token(index).kind == Lexeme::Kind::name && (token(index + 1).is({"("}) || is_assigned))
            return token(index).text;
    }
    return {};
}

const Statement* Code::function_at(int line) const {
    for (const Statement& statement : statements_) {
        if (statement.first_line <= line && line <= statement.last_line &&
            !function_name(statement).empty())
            return &statement;
    }
    return nullptr;
}

}  // namespace unstuck
