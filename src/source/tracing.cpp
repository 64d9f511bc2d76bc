#include "source/tracing.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "kit/assets.hpp"
#include "source/lexer.hpp"
#include "source/mentions.hpp"
#include "source/watches.hpp"

namespace unstuck {
namespace {

std::string string_literal(std::string_view text) {
    return '"' +
           replaced(replaced(replaced(std::string(text), "\\", "\\\\"), "\"", "\\\""), "\n",
                    "\\n") +
           '"';
}

// One more line at the top, or after the imports that must come first.
std::string traced_python(const Source& source, TraceDetail detail) {
    std::size_t at = 0;
    for (const Lexeme& token : lex(source.text, source.syntax)) {
        if (token.is({"__future__"}))
            at = std::min(source.text.find('\n', token.start), source.text.size() - 1) + 1;
    }
    const std::string tracer =
        formatted("{}\nstart({}, {})", asset("src/source/assets/tracer.py"),
                  lines_of(source.text).size(), detail == TraceDetail::values ? "True" : "False");
    return spliced(source.text, {{at, at, formatted("exec({}, {{}})\n", string_literal(tracer))}});
}

std::vector<Lexeme> outside_directives(const Source& source) {
    std::vector<Lexeme> lexemes = lex(source.text, source.syntax);
    std::erase_if(lexemes, [](const Lexeme& token) { return token.in_directive; });
    return lexemes;
}

// Recursive descent over the statements that the four languages with braces share. Each function
// takes the index of a first token, and returns the index past the last.
class Instrumenter {
public:
    Instrumenter(const Source& source, TraceDetail detail)
        : source_(source), code_(outside_directives(source)), detail_(detail) {}

    std::string instrumented() && {
        if (is_script()) {
            statements(0, code_.token_count());
        } else {
            find_functions(0, code_.token_count());
        }
        return spliced(source_.text, std::move(splices_));
    }

private:
    [[nodiscard]] bool is_script() const { return source_.syntax == Syntax::javascript; }
    [[nodiscard]] bool is(int index, Words words) const { return code_.token(index).is(words); }
    [[nodiscard]] std::string text_of(int first, int end) const {
        std::string text;
        for (int index = first; index < end; ++index)
            text += formatted("{} ", code_.token(index).text);
        return text;
    }
    [[nodiscard]] std::string call(std::string_view name, const std::string& arguments) const {
        return formatted("{}{}({});",
                         source_.syntax == Syntax::java ? "UnstuckTracer." : "unstuck_", name,
                         arguments);
    }

    void put_before(int index, const std::string& text) {
        const std::size_t at = code_.token(index).start;
        splices_.push_back({at, at, text});
    }
    void put_after(int index, const std::string& text) {
        const std::size_t at = code_.token(index).end();
        splices_.push_back({at, at, text});
    }

    [[nodiscard]] std::string step(int index) const {
        return call("step", std::to_string(code_.token(index).line + 1));
    }

    // A name is written piece by piece, so that `best[i + 1]` shows as `best[3]`.
    [[nodiscard]] std::string values(int index, const Watches& watches) const {
        std::string calls;
        for (const auto [first, end] : detail_ == TraceDetail::values ? watches : Watches{}) {
            std::string name = formatted("{} ", code_.token(index).line + 1);
            for (int at = first; at < end; ++at) {
                name += code_.token(at).text;
                if (!is(at, {"["})) continue;
                calls += call("index", formatted("{}, ({})", string_literal(name),
                                                 text_of(at + 1, code_.partner(at))));
                name = "]";
                at = std::max(at, code_.partner(at));
            }
            calls +=
                call("value", formatted("{}, ({})", string_literal(name), text_of(first, end)));
        }
        return calls;
    }

    // The last token of the parameters, if the brace at `open` starts a function's body; else -1.
    [[nodiscard]] int end_of_parameters(int open) const {
        if (is(open - 1, {"=>", "->"})) return open - 2;
        int at = open - 1;
        while (at > 0 && !is(at, {")", ";", "{", "}", "=", "(", "]", "class", "struct", "enum",
                                  "new", "return"}))
            --at;
        const int callee = code_.partner(at) - 1;
        const bool is_function =
            is(at, {")"}) &&
            (at == open - 1 || is(at + 1, {"const", "noexcept", "mutable", "->", "throws"})) &&
            !is(callee, {"=", ",", "(", "return"});
        for (int before = callee; before > 0 && !is(before, {";", "{", "}", "(", "=", ")"});
             --before) {
            if (is(before, {"new", "constexpr", "record", "switch"})) return -1;
        }
        return is_function ? at : -1;
    }

    void find_functions(int first, int end) {
        for (int index = first; index < end; ++index) {
            const bool is_hole = code_.token(index - 1).kind == Lexeme::Kind::fragment;
            const int close = is(index, {"{"}) && !is_hole ? end_of_parameters(index) : -1;
            if (close < 0) continue;
            const int open = code_.partner(close);
            Watches parameters = parameters_in(code_, open, source_.syntax);
            if (is_script() && code_.token(close).is_name()) parameters = {{close, close + 1}};
            if (is(open - 1, {"main"})) parameters.clear();
            // Java's super() and this() must come first.
            if (!is(index + 1, {"super", "this"}) || !is(index + 2, {"("}))
                put_after(index, step(open) + values(open, parameters));
            index = block(index) - 1;
        }
    }

    int block(int open) {
        statements(open + 1, code_.partner(open));
        return code_.partner(open) + 1;
    }

    void statements(int index, int end) {
        while (index < end) index = std::max(index + 1, statement(index));
    }

    // The body of a branch or a loop, which gets braces if it has none.
    int body(int first, const std::string& prologue) {
        if (first >= code_.token_count()) return first;
        if (is(first, {"{"})) {
            put_after(first, prologue);
            return block(first);
        }
        put_before(first, "{" + prologue);
        const int end = std::max(first + 1, statement(first));
        put_after(end - 1, "}");
        return end;
    }

    // The variables of `for (int i = 0; ...)` or `for (x of list)`, or what `while (...)` sets.
    [[nodiscard]] Watches loop_watches(int open) const {
        std::vector<int> ends;
        for (int index = open + 1; index < code_.partner(open); ++index) {
            if (is(index, {";"}) && code_.opener(index) == open) ends.push_back(index);
        }
        if (ends.size() == 2)
            return watches_in(code_, {ends[1] + 1, code_.partner(open)}, source_.syntax);
        return watches_in(code_, {open + 1, code_.partner(open)}, source_.syntax);
    }

    int headed_statement(int first, int open) {
        const int close = code_.partner(open);
        if (is(first, {"switch"})) return block(close + 1);
        find_functions(open, close);
        const bool is_loop = is(first, {"for", "while"});
        const bool shows_branch = code_.token(first).is_name() || is(first, {"catch"});
        int end = body(close + 1, is_loop        ? step(first) + values(first, loop_watches(open))
                                  : shows_branch ? step(first)
                                                 : "");
        if (is(first, {"if"}) && is(end, {"else"})) end = body(end + 1, "");
        return end;
    }

    // Where JavaScript would put in a semicolon.
    [[nodiscard]] bool ends_unmarked(int last) const {
        const Lexeme token = code_.token(last);
        const Lexeme next = code_.token(last + 1);
        const bool can_end = token.kind != Lexeme::Kind::symbol
                                 ? !token.is({"const", "let", "var", "new"})
                                 : token.is({")", "]", "}", "++", "--"});
        const bool goes_on = next.kind == Lexeme::Kind::symbol ? !next.is({"++", "--", "{", "!"})
                                                               : next.is({"in", "instanceof"});
        return is_script() && next.line > token.last_line() && can_end && !goes_on;
    }

    int plain_statement(int first) {
        int last = std::max(first, code_.partner(first));
        while (!is(last, {";"}) && !ends_unmarked(last) && last + 1 < code_.token_count() &&
               !is(last + 1, {"}"}))
            last = std::max(last + 1, code_.partner(last + 1));
        const bool must_stay_first = is(first, {"import", "super"}) ||
                                     code_.reads(first, {"this", "("}) ||
                                     code_.token(first).kind == Lexeme::Kind::literal;
        if (!must_stay_first) put_before(first, step(first));
        find_functions(first, last + 1);
        const bool sets_nothing = is(first, {"return", "throw", "import", "export", "typedef",
                                             "using", "struct", "enum", "assert", "yield"});
        const std::string shown =
            sets_nothing ? "" : values(first, watches_in(code_, {first, last + 1}, source_.syntax));
        put_after(last, (is(last, {";"}) ? "" : ";") + shown);
        return last + 1;
    }

    int statement(int first) {
        const Lexeme token = code_.token(first);
        if (token.is({"{"})) return block(first);
        if (token.is({";"})) return first + 1;
        if (token.is({"case", "default"}) || (token.is_name() && is(first + 1, {":"})))
            return labelled(first);
        if (token.is({"function", "class"}) || code_.reads(first, {"async", "function"})) {
            int open = first;
            while (open < code_.token_count() && !is(open, {"{"}))
                open = std::max(open, code_.partner(open)) + 1;
            find_functions(first, code_.partner(open) + 1);
            return code_.partner(open) + 1;
        }
        if (token.is({"do"})) {
            const int close = code_.partner(body(first + 1, step(first)) + 1);
            return close + (is(close + 1, {";"}) ? 2 : 1);
        }
        if (token.is({"try"})) {
            int end = first;
            while (is(end, {"try", "catch", "finally"}))
                end = block(is(end + 1, {"("}) ? code_.partner(end + 1) + 1 : end + 1);
            return end;
        }
        const int open = first + (is(first + 1, {"await", "constexpr"}) ? 2 : 1);
        const Lexeme after = code_.token(code_.partner(open) + 1);
        // As in `rep(i, n) sum += i;`.
        const bool is_macro = !is_script() && token.is_name() &&
                              (after.kind != Lexeme::Kind::symbol || after.is({"{"}));
        if (!is(open, {"("}) ||
            !(token.is({"if", "for", "while", "switch", "synchronized"}) || is_macro))
            return plain_statement(first);
        if (token.is({"if", "switch"})) put_before(first, step(first));
        return headed_statement(first, open);
    }

    int labelled(int first) {
        int colon = first;
        while (colon < code_.token_count() && !is(colon, {":", "->"})) ++colon;
        if (is(colon, {"->"})) return body(colon + 1, "");
        return is(colon + 1, {"}"}) || colon >= code_.token_count() ? colon + 1
                                                                    : statement(colon + 1);
    }

    const Source& source_;
    Lexemes code_;
    TraceDetail detail_;
    std::vector<Splice> splices_;
};

}  // namespace

std::string with_tracing(const Source& source, TraceDetail detail) {
    if (source.syntax == Syntax::python) return traced_python(source, detail);
    const std::string text = Instrumenter(source, detail).instrumented();
    const auto tracer = [&](const char* name) {
        return std::string(asset(formatted("src/source/assets/{}", name)));
    };
    if (source.syntax == Syntax::java) return text + '\n' + tracer("UnstuckTracer.java");
    if (source.syntax == Syntax::javascript) return text + '\n' + tracer("tracer.js");
    // After the first includes, which may be precompiled, and before the program's own macros.
    const std::size_t includes = leading_includes(source).size();
    const std::size_t at = includes == 0 ? 0 : lex(text, source.syntax)[3 * includes - 1].end();
    return spliced(text, {{at, at,
                           formatted("\n{}\n#line {}\n", tracer("tracer.h"),
                                     1 + std::ranges::count(text.substr(0, at), '\n'))}});
}

}  // namespace unstuck
