#include "source/signature.hpp"

#include <algorithm>

#include "source/lexer.hpp"

namespace unstuck {
namespace {

using Range = Lexemes::Range;

std::optional<ValueType::Scalar> scalar_named(const Lexeme& word) {
    using enum ValueType::Scalar;
    if (word.is({"int", "long", "short", "Integer", "Long", "size_t", "int64_t"})) return integer;
    if (word.is({"double", "float", "Double", "Float"})) return real;
    if (word.is({"bool", "boolean", "Boolean"})) return boolean;
    if (word.is({"string", "String", "str", "char", "Character"})) return string;
    return std::nullopt;
}

class SignatureReader {
public:
    SignatureReader(std::string_view text, Syntax syntax)
        : text_(text), syntax_(syntax), code_(lex(text, syntax)) {}

    // The last definition counts in Python and JavaScript. Elsewhere the others are overloads that
    // help it, and the public one or the one with the fewest parameters is meant.
    [[nodiscard]] std::optional<Signature> find(std::string_view name) const {
        std::optional<Signature> found;
        for (int at = 0; at < code_.token_count(); ++at) {
            if (code_.token(at).text != name) continue;
            const std::optional<Signature> next = definition_at(at);
            if (!next || (next->is_method && !is_in_solution_class(at))) continue;
            if (!found || !is_typed() || next->parameters.size() < found->parameters.size())
                found = next;
        }
        return found;
    }

    // The method of `class Solution` that is public and that no other method calls.
    [[nodiscard]] std::optional<Signature> find_entry_method() const {
        std::vector<int> methods;
        for (int at = 0; at < code_.token_count(); ++at) {
            const Lexeme word = code_.token(at);
            if (!word.is_name() || word.is({"main", "Solution"}) || word.text.starts_with('_'))
                continue;
            const std::optional<Signature> method = definition_at(at);
            const bool is_free_script = syntax_ == Syntax::javascript;
            if (method && (is_free_script || (method->is_method && is_in_solution_class(at))) &&
                !is_private(at))
                methods.push_back(at);
        }
        if (methods.empty()) return std::nullopt;
        const auto entry = std::ranges::find_if(methods, [&](int at) {
            return std::ranges::none_of(methods, [&](int other) { return calls(other, at); });
        });
        // With no class to mark it, a script that reads its input is an ordinary program.
        if (syntax_ == Syntax::javascript && mentions({"require", "process"})) return std::nullopt;
        return definition_at(entry == methods.end() ? methods[0] : *entry);
    }

private:
    [[nodiscard]] bool is_typed() const {
        return syntax_ != Syntax::python && syntax_ != Syntax::javascript;
    }

    [[nodiscard]] bool mentions(Words words) const {
        for (int at = 0; at < code_.token_count(); ++at) {
            if (code_.token(at).is(words)) return true;
        }
        return false;
    }

    [[nodiscard]] std::size_t column_of(int at) const {
        const std::size_t start = code_.token(at).start;
        return start == 0 ? 0 : start - (text_.rfind('\n', start - 1) + 1);
    }

    [[nodiscard]] bool starts_line(int at) const {
        return code_.opener(at) < 0 && code_.token(at - 1).last_line() < code_.token(at).line;
    }

    // The first lexeme of the Python statement whose block holds the one at `at`; -1 for none.
    [[nodiscard]] int block_head(int at) const {
        for (int before = at - 1; before >= 0; --before) {
            if (starts_line(before) && column_of(before) < column_of(at)) return before;
        }
        return -1;
    }

    [[nodiscard]] bool is_in_solution_class(int name) const {
        if (syntax_ == Syntax::python)
            return code_.reads(block_head(name - 1), {"class", "Solution"});
        for (int at = code_.opener(name) - 1; at > 0 && !code_.token(at).is({";", "}", "{"});
             --at) {
            if (code_.token(at - 1).is({"class", "struct"}))
                return code_.token(at).text == "Solution";
        }
        return false;
    }

    [[nodiscard]] bool is_private(int name) const {
        if (syntax_ == Syntax::java) {
            int at = name;
            while (at > 0 && !code_.token(at).is({";", "}", "{", "public"})) --at;
            return code_.token(at).text != "public";
        }
        if (syntax_ != Syntax::cpp) return false;
        const int body = code_.opener(name);
        for (int at = name; at > body; --at) {
            if (code_.opener(at) == body && code_.token(at).is({"public", "private"}))
                return code_.token(at).text == "private";
        }
        return code_.token(body - 2).text == "class";
    }

    // Whether the body of the function named at `caller` mentions the one named at `callee`.
    [[nodiscard]] bool calls(int caller, int callee) const {
        int end = caller + 1;
        if (syntax_ == Syntax::python) {
            while (end < code_.token_count() &&
                   (!starts_line(end) || column_of(end) > column_of(caller - 1)))
                ++end;
        } else {
            while (end < code_.token_count() && code_.token(end).text != "{") ++end;
            end = code_.partner(end);
        }
        for (int at = caller + 1; at < end && caller != callee; ++at) {
            if (code_.token(at).text == code_.token(callee).text) return true;
        }
        return false;
    }

    [[nodiscard]] std::optional<Signature> definition_at(int name) const {
        Signature signature{std::string(code_.token(name).text), code_.token(name).line + 1};
        const bool is_defined = syntax_ == Syntax::python       ? read_python(name, signature)
                                : syntax_ == Syntax::javascript ? read_javascript(name, signature)
                                                                : read_typed(name, signature);
        return is_defined ? std::optional(signature) : std::nullopt;
    }

    bool read_python(int name, Signature& signature) const {
        if (code_.reads(name + 1, {"=", "lambda"}) && column_of(name) == 0) {
            for (int at = name + 3; at < code_.token_count() && code_.token(at).text != ":"; ++at) {
                if (code_.token(at - 1).is({"lambda", ","})) add_untyped({at, at + 2}, signature);
            }
            return true;
        }
        if (code_.token(name - 1).text != "def" || code_.token(name + 1).text != "(") return false;
        signature.is_method = column_of(name - 1) > 0;
        for (const Range& range : code_.arguments(name + 1)) {
            if (code_.token(range.first).text != "self") add_untyped(range, signature);
        }
        if (const int close = code_.partner(name + 1); code_.token(close + 1).text == "->") {
            int end = close + 2;
            while (end < code_.token_count() && code_.token(end).text != ":") ++end;
            signature.result = annotation({close + 2, end});
        }
        return true;
    }

    bool read_javascript(int name, Signature& signature) const {
        if (code_.opener(name) >= 0 || code_.token(name - 1).text == ".") return false;
        int open = name + 1;
        if (code_.token(name - 1).text != "function") {
            if (code_.token(open++).text != "=") return false;
            if (code_.token(open).text == "function") {
                open += code_.token(open + 1).is_name() ? 2 : 1;
            } else if (code_.token(code_.partner(open) + 1).text != "=>") {
                return false;
            }
        }
        if (code_.token(open).text != "(") add_untyped({open, open + 1}, signature);
        if (code_.token(open).text == "(") {
            for (const Range& range : code_.arguments(open)) add_untyped(range, signature);
        }
        // JavaScript passes over arguments that have no parameter.
        signature.takes_any_number = true;
        signature.optional_parameters = signature.parameters.size();
        return true;
    }

    void add_untyped(Range range, Signature& signature) const {
        if (range.first >= range.end) return;
        if (code_.token(range.first).is({"*", "**", "..."})) {
            signature.takes_any_number = true;
            return;
        }
        int end = range.first;
        while (end < range.end && code_.token(end).text != "=") ++end;
        signature.optional_parameters += end < range.end ? 1 : 0;
        Parameter parameter{std::string(code_.token(range.first).text)};
        if (code_.token(range.first + 1).text == ":")
            parameter.declared = annotation({range.first + 2, end});
        signature.parameters.push_back(parameter);
    }

    // Python does not hold a program to its annotations, so only LeetCode's own classes matter.
    [[nodiscard]] DeclaredType annotation(Range range) const {
        const std::string text = declared_type(range).text;
        return {.text = text, .is_handled = text.find("Node") == std::string::npos};
    }

    bool read_typed(int name, Signature& signature) const {
        if (code_.token(name + 1).text != "(" || code_.token(name).in_directive) return false;
        if (!code_.token(code_.partner(name + 1) + 1).is({"{", "throws", "const", "noexcept"}))
            return false;
        int first = name;
        while (first > 0 && !code_.token(first - 1).is({";", "{", "}", ":", ")"}) &&
               !code_.token(first - 1).in_directive)
            --first;
        if (first == name || code_.token(name - 1).is({"new", ",", "="})) return false;
        signature.is_method = code_.opener(name) >= 0;
        signature.result = declared_type({first, name});
        for (const Range& range : typed_parameters(name + 1)) add_typed(range, signature);
        return true;
    }

    // A comma between < and > parts nothing.
    [[nodiscard]] std::vector<Range> typed_parameters(int open) const {
        std::vector<Range> ranges;
        std::ptrdiff_t angles = 0;
        for (const Range& range : code_.arguments(open)) {
            if (angles > 0) ranges.back().end = range.end;
            if (angles <= 0) ranges.push_back(range);
            for (int at = range.first; at < range.end; ++at) {
                const std::string_view text = code_.token(at).text;
                angles += std::ranges::count(text, '<') - std::ranges::count(text, '>');
            }
        }
        return ranges;
    }

    void add_typed(Range range, Signature& signature) const {
        for (int at = range.first; at < range.end; ++at) {
            if (code_.token(at).text != "=") continue;
            range.end = at;
            ++signature.optional_parameters;
        }
        int name = range.end - 1;
        while (name > range.first && (!code_.token(name).is_name() || is_in_square(name))) --name;
        if (name <= range.first && code_.token(range.first).text == "void") return;
        if (name <= range.first) name = -1;
        const Parameter parameter{std::string(code_.token(name).text), declared_type(range, name)};
        if (syntax_ == Syntax::c && !signature.parameters.empty()) {
            Parameter& array = signature.parameters.back();
            if (array.declared.type && array.lengths < array.declared.type->depth &&
                parameter.declared.type == ValueType{}) {
                ++array.lengths;
                return;
            }
        }
        signature.parameters.push_back(parameter);
    }

    [[nodiscard]] bool is_in_square(int at) const {
        return code_.token(code_.opener(at)).text == "[";
    }

    [[nodiscard]] DeclaredType declared_type(Range range, int name = -1) const {
        DeclaredType declared;
        std::optional<ValueType::Scalar> scalar;
        int depth = 0;
        bool is_alias = false;
        for (int at = range.first; at < range.end; ++at) {
            const Lexeme word = code_.token(at);
            if (at == name || word.is({"const", "final", "&", "&&", "(", ")", "public", "private",
                                       "static", "inline", "constexpr"}))
                continue;
            const bool is_word = word.kind != Lexeme::Kind::symbol;
            const bool follows_word = code_.token(at - 1).kind != Lexeme::Kind::symbol;
            declared.text += is_word && follows_word && !declared.text.empty() ? " " : "";
            declared.text += word.text;
            if (word.is({"[", "*", "vector", "List", "ArrayList", "LinkedList", "deque"})) {
                ++depth;
            } else if (word.text == "**") {
                depth += 2;
            } else if (const auto named = scalar_named(word)) {
                scalar = named;
            } else if (word.is({"void", "TreeNode", "ListNode", "Node", "map", "unordered_map",
                                "Map", "HashMap", "pair", "tuple", "function", "Function"})) {
                declared.is_handled = false;
            } else if (word.is_name() && !word.is({"std", "java", "util"})) {
                is_alias = true;
            }
        }
        const auto holds = [&](std::string_view part) {
            return declared.text.find(part) != std::string::npos;
        };
        if (syntax_ == Syntax::c && holds("char") && depth > 0) --depth;
        if (syntax_ == Syntax::cpp && (holds("*") || holds("["))) declared.is_handled = false;
        if (scalar && !is_alias) declared.type = ValueType{*scalar, depth};
        if (syntax_ == Syntax::c && (!declared.type || depth > 2)) declared.is_handled = false;
        declared.is_32_bits = declared.type && (holds("int") || holds("Integer")) &&
                              !holds("long") && !holds("64") && !redefines_int();
        return declared;
    }

    [[nodiscard]] bool redefines_int() const {
        for (int at = 0; at < code_.token_count(); ++at) {
            if (code_.reads(at, {"define", "int"})) return true;
        }
        return false;
    }

    std::string_view text_;
    Syntax syntax_;
    Lexemes code_;
};

}  // namespace

std::optional<Signature> signature_of(std::string_view text, Syntax syntax, std::string_view name) {
    if (syntax == Syntax::other) return std::nullopt;
    const SignatureReader reader(text, syntax);
    const std::optional<Signature> named = reader.find(name);
    return named ? named : reader.find_entry_method();
}

}  // namespace unstuck
