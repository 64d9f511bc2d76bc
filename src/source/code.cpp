#include "source/code.hpp"

#include <algorithm>
#include <cctype>

#include "base/format.hpp"

namespace unstuck {
namespace {

bool is_in_word(unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '$' || letter >= 0x80;
}

bool is_keyword(std::string_view word) {
    constexpr std::string_view keywords =
        " and as auto bool boolean break byte case catch char cin class const constexpr continue "
        "cout def default del do double elif else endl except"
        " false False final float for from function global if import in int is lambda let long "
        "namespace new None nonlocal not null NULL nullptr of or"
        " package pass private public return self short signed sizeof static std struct switch "
        "this throws true True try typedef unsigned using var void while with yield ";
    return keywords.find(formatted(" {} ", word)) != keywords.npos;
}

std::size_t symbol_length(std::string_view rest) {
    for (const std::string_view symbol :
         {"===", "!==", "<<=", ">>=", "//=", "<=", ">=", "==", "!=", "&&",
          "||",  "++",  "--",  "+=",  "-=",  "*=", "/=", "%=", "|=", "&=",
          "^=",  "<<",  ">>",  "->",  "=>",  "::", "//", "**"}) {
        if (rest.starts_with(symbol)) return symbol.size();
    }
    return 1;
}

std::string_view indent_of(std::string_view line) {
    return line.substr(0, line.find_first_not_of(" \t"));
}

std::ptrdiff_t indent_width(std::string_view line) {
    return std::ssize(indent_of(line)) + 3 * std::ranges::count(indent_of(line), '\t');
}

}  // namespace

bool CodeToken::is(std::initializer_list<std::string_view> choices) const {
    return std::ranges::find(choices, text) != choices.end();
}

Code::Code(std::string_view text, Syntax syntax) : text_(text), syntax_(syntax) {
    if (!text_.ends_with('\n')) text_ += '\n';
    outline_ = outline_of(text_, syntax).code;
    for (std::size_t at = 0; at < text_.size(); ++at) {
        if (text_[at] == '\n') outline_[at] = '\n';
    }
    lines_ = lines_of(outline_);
    read_tokens();
    pair_brackets();
    read_statements();
}

void Code::read_tokens() {
    using enum CodeToken::Kind;
    for (int index = 0; index < std::ssize(lines_); ++index) {
        std::string_view rest = trimmed(lines_[index]);
        const bool is_directive = rest.starts_with('#') && !rest.starts_with("#define");
        if (is_directive || rest.starts_with("import ") || rest.starts_with("from ") ||
            rest.starts_with("using namespace"))
            continue;
        for (; !rest.empty(); rest = trimmed(rest)) {
            const bool is_number = std::isdigit(static_cast<unsigned char>(rest[0])) != 0;
            std::size_t length = 0;
            while (length < rest.size() &&
                   (is_in_word(rest[length]) || (is_number && rest[length] == '.')))
                ++length;
            const std::string_view word = rest.substr(0, length > 0 ? length : symbol_length(rest));
            const CodeToken::Kind kind = length == 0        ? symbol
                                         : is_number        ? number
                                         : is_keyword(word) ? keyword
                                                            : name;
            tokens_.push_back(
                {kind, word, static_cast<std::size_t>(word.data() - outline_.data()), index});
            rest.remove_prefix(word.size());
        }
    }
}

void Code::pair_brackets() {
    std::vector<int> open;
    for (int index = 0; index < token_count(); ++index) {
        partners_.push_back(index);
        if (tokens_[index].is({")", "]", "}"}) && !open.empty()) {
            std::swap(partners_[index], partners_[open.back()]);
            open.pop_back();
        }
        openers_.push_back(open.empty() ? -1 : open.back());
        if (tokens_[index].is({"(", "[", "{"})) open.push_back(index);
    }
}

std::size_t Code::offset_of(int line) const {
    return line < std::ssize(lines_) ? lines_[line].data() - outline_.data() : outline_.size();
}

int Code::last_line_of(int first_token) const {
    const CodeToken& first = tokens_[first_token];
    int last = first_token;
    for (;;) {
        last = std::max(last, partners_[last]);
        const CodeToken next = token(last + 1);
        if (next.text.empty() || (next.is({"}"}) && partners_[last + 1] < first_token)) break;
        // Braces say where a statement ends, however it is indented.
        const bool is_closed = !is_python() && tokens_[last].is({";", "}"});
        const bool is_deeper =
            !is_closed && indent_width(lines_[next.line]) > indent_width(lines_[first.line]);
        const bool is_its_else =
            next.is({"else", "elif", "except", "catch"}) &&
            first.is({"if", "for", "while", "try"}) &&
            indent_width(lines_[next.line]) >= indent_width(lines_[first.line]);
        const bool opens_body = next.is({"{"}) && !is_closed;
        if (next.line != tokens_[last].line && !is_deeper && !is_its_else && !opens_body) break;
        ++last;
    }
    return tokens_[last].line;
}

void Code::read_statements() {
    std::vector<int> open;
    for (int index = 0; index < token_count(); ++index) {
        const CodeToken& first = tokens_[index];
        const bool in_expression =
            openers_[index] >= 0 && (is_python() || !tokens_[openers_[index]].is({"{"}));
        if (token(index - 1).line == first.line || in_expression ||
            first.is({"{", "}", ")", "]", "else", "elif", "except", "catch"}))
            continue;
        while (!open.empty() && statements_[open.back()].last_line < first.line) open.pop_back();
        const int last_line = last_line_of(index);
        const int number = static_cast<int>(statements_.size());
        statements_.push_back({first.line, last_line, offset_of(first.line),
                               offset_of(last_line + 1), indent_of(lines_[first.line]),
                               trimmed(lines_[first.line]), index});
        if (!open.empty()) {
            statements_.back().parent = open.back();
            statements_[open.back()].children.push_back(number);
        }
        open.push_back(number);
    }
}

std::string_view Code::function_name(const Statement& statement) const {
    if (!statement.is_block() ||
        tokens_[statement.first_token].is(
            {"if", "for", "while", "switch", "do", "try", "with", "class", "struct"}))
        return {};
    for (int index = statement.first_token; token(index).line == statement.first_line; ++index) {
        const bool is_assigned =
            token(index + 1).is({"="}) && holds_any(statement.head, {"=>", "function"});
        if (tokens_[index].kind == CodeToken::Kind::name &&
            (token(index + 1).is({"("}) || is_assigned))
            return tokens_[index].text;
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
