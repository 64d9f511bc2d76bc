#include "source/watches.hpp"

#include <algorithm>

namespace unstuck {
namespace {

bool is_assignment(const Lexeme& token) {
    return token.is({"=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<=", ">>="});
}

bool is_mutator(const Lexeme& method) {
    return method.is({"add",       "addFirst",    "addLast",    "append",       "assign",
                      "clear",     "delete",      "emplace",    "emplace_back", "erase",
                      "fill",      "insert",      "offer",      "offerFirst",   "offerLast",
                      "poll",      "pollFirst",   "pollLast",   "pop",          "pop_back",
                      "pop_front", "push",        "push_back",  "push_front",   "put",
                      "remove",    "removeFirst", "removeLast", "resize",       "reverse",
                      "set",       "shift",       "sort",       "splice",       "unshift"});
}

// Whether a name after this token is being declared.
bool ends_type(const Lexeme& token) {
    return token.is_name() || token.is({">", ">>", "*", "&", "&&", "]"}) ||
           (token.kind == Lexeme::Kind::keyword && !token.is({"new", "delete", "struct", "class"}));
}

class Watcher {
public:
    Watcher(const Lexemes& code, Lexemes::Range statement, Syntax syntax)
        : code_(code), first_(statement.first), end_(statement.end), syntax_(syntax) {}

    Watches find() && {
        const bool declares = is_declaration();
        for (int index = first_; index < end_; ++index) {
            const Lexeme token = code_.token(index);
            // What follows may not run, or runs in a scope of its own.
            if (token.is({"?", "&&", "||", "=>"}) || (token.is({"->"}) && syntax_ == Syntax::java))
                break;
            const bool is_outermost = code_.opener(index) == code_.opener(first_);
            if (declares && is_outermost) add_declared(index);
            if (!declares && is_assignment(token)) add_assigned(index - 1);
            if (token.is({"++", "--"}) && !add_ending_at(index - 1)) add_starting_at(index + 1);
            if (token.is({">>"}) && is_outermost && code_.token(first_).is({"cin", "std"}))
                add_starting_at(index + 1);
            if (token.is({"("})) add_changed_by_call(index);
            if (token.is({"{"})) index = code_.partner(index);
        }
        return std::move(watches_);
    }

private:
    [[nodiscard]] bool is_declaration() const {
        if (code_.token(first_).kind == Lexeme::Kind::keyword)
            return !code_.token(first_).is({"this", "delete", "await", "new"});
        int index = first_ + 1;
        while (code_.token(index).is({"::", "."})) index += 2;
        while (code_.reads(index, {"[", "]"})) index += 2;
        return syntax_ != Syntax::javascript && code_.token(first_).is_name() &&
               (code_.token(index).is_name() || code_.token(index).is({"<", "*", "&"}));
    }

    void add(Lexemes::Range place) {
        if (has_no_effect(code_, place)) watches_.push_back(place);
    }

    bool add_ending_at(int last) {
        const int first = start_of_place(code_, last);
        if (first < first_ || code_.token(first - 1).is({"*"})) return false;
        add({first, last + 1});
        return true;
    }

    void add_starting_at(int first) {
        int last = first;
        while (code_.token(last + 1).is({"[", ".", "->"}))
            last = code_.token(last + 1).is({"["}) ? code_.partner(last + 1) : last + 2;
        if (code_.token(last + 1).is({"("})) last -= 2;  // as in v.begin()
        if (last >= first && code_.token(first).is_name()) add({first, last + 1});
    }

    // Also [a, b] = ..., in either language that has it.
    void add_assigned(int last) {
        const int open = code_.partner(last);
        const bool unpacks =
            open < last && (open == first_ ||
                            code_.token(open - 1).is({"auto", "&", "const", "let", "var", "tie"}));
        if (!unpacks) {
            add_ending_at(last);
            return;
        }
        for (const Lexemes::Range part : code_.arguments(open)) add_ending_at(part.end - 1);
    }

    // A variable with no value yet is left alone: Java refuses to read it, and C reads garbage.
    void add_declared(int index) {
        const Lexeme next = code_.token(index + 1);
        const bool gets_value = next.is({"=", ":", "of", "in"});
        if (code_.token(index).is({"]"}) && gets_value &&
            !code_.token(code_.partner(index) - 1).is_name() &&
            !code_.token(code_.partner(index) - 1).is({"]"}))
            add_assigned(index);
        if (!code_.token(index).is_name() || index == first_) return;
        if (has_value_ && !code_.token(index - 1).is({","})) return;
        int after = index + 1;
        while (code_.token(after).is({"["}) && code_.partner(after) > after)
            after = code_.partner(after) + 1;
        const bool is_constructed =
            syntax_ == Syntax::cpp && next.is({"(", "{"}) && code_.partner(index + 1) > index + 2;
        if (!gets_value && !code_.token(after).is({"="}) && !is_constructed) return;
        has_value_ = true;
        add({index, index + 1});
    }

    void add_changed_by_call(int open) {
        const Lexeme callee = code_.token(open - 1);
        const bool is_method = code_.token(open - 2).is({".", "->"}) &&
                               !code_.token(open - 3).is({"Arrays", "Collections"});
        const std::vector<Lexemes::Range> arguments = code_.arguments(open);
        if (is_method) {
            if (is_mutator(callee)) add_ending_at(open - 3);
        } else if (callee.is({"sort", "reverse", "fill", "memset", "strcpy"}) &&
                   !arguments.empty()) {
            add_starting_at(open + 1);
        } else if (callee.is({"scanf", "scanf_s", "swap", "getline"})) {
            for (const Lexemes::Range one : arguments) add_ending_at(one.end - 1);
        }
    }

    const Lexemes& code_;
    int first_;
    int end_;
    Syntax syntax_;
    bool has_value_ = false;  // a declaration has reached its first `=`
    Watches watches_;
};

}  // namespace

int start_of_place(const Lexemes& code, int last) {
    for (;;) {
        while (code.token(last).is({"]"}) && code.partner(last) < last)
            last = code.partner(last) - 1;
        if (!code.token(last).is_name() && !code.token(last).is({"this"})) return -1;
        if (!code.token(last - 1).is({".", "->", "::"})) return last;
        last -= 2;
    }
}

bool has_no_effect(const Lexemes& code, Lexemes::Range range) {
    for (int index = range.first; index < range.end; ++index) {
        const Lexeme token = code.token(index);
        const bool is_call = token.is({"("}) && code.token(index - 1).is_name() &&
                             !code.token(index - 1).is({"size", "length", "charAt"});
        if (is_call || is_assignment(token) || token.is({"++", "--"})) return false;
    }
    return true;
}

Watches watches_in(const Lexemes& code, Lexemes::Range statement, Syntax syntax) {
    return Watcher(code, statement, syntax).find();
}

Watches parameters_in(const Lexemes& code, int open, Syntax syntax) {
    Watches names;
    for (const auto [first, end] : code.arguments(open)) {
        int last = first;
        while (last + 1 < end && !code.token(last + 1).is({"="})) ++last;
        while (code.token(last).is({"]"})) last = code.partner(last) - 1;
        const bool is_named = last == first ? syntax == Syntax::javascript
                                            : last > first && ends_type(code.token(last - 1)) &&
                                                  !code.token(last - 1).is({"const"});
        if (is_named && code.token(last).is_name()) names.push_back({last, last + 1});
    }
    return names;
}

}  // namespace unstuck
