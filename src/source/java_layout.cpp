#include "source/java_layout.hpp"

#include <vector>

#include "base/format.hpp"
#include "source/lexer.hpp"

namespace unstuck {

JavaLayout java_layout_of(std::string_view source) {
    const Lexemes code(lex(source, Syntax::java));
    JavaLayout layout;
    std::string package;
    std::string main_class;
    std::string declared;             // the class whose brace comes next
    std::vector<std::string> scopes;  // the class of each open brace, or an empty name
    bool is_public = false;
    for (int at = 0; at < code.token_count(); ++at) {
        const std::string_view word = code.token(at).text;
        const std::string_view next = code.token(at + 1).text;
        const bool declares = code.token(at).is({"class", "interface", "enum", "record"});
        if (word == "package") {
            for (; code.token(at + 1).is_name(); at += 2)
                package += formatted("{}.", code.token(at + 1).text);
        } else if (word == "public") {
            is_public = true;
        } else if (declares && code.token(at + 1).is_name()) {
            declared = next;
            if (is_public && scopes.empty()) layout.file_stem = next;
        } else if (word == "{") {
            scopes.push_back(declared);
            declared.clear();
        } else if (word == "}" && !scopes.empty()) {
            scopes.pop_back();
            is_public = false;
        } else if (word == "void" && next == "main" && !scopes.empty()) {
            const std::string name = joined(scopes, "$");
            if (main_class.empty() || name == layout.file_stem) main_class = name;
        }
    }
    layout.main_class = package + (main_class.empty() ? layout.file_stem : main_class);
    return layout;
}

}  // namespace unstuck
