#include "source/amalgamation.hpp"

#include <algorithm>
#include <numeric>

#include "base/format.hpp"
#include "source/lexer.hpp"

namespace unstuck {
namespace {

// The copy in a namespace of its own, with a main() that may still end without a return.
std::string in_namespace(std::string_view text, std::size_t index) {
    const Lexemes code(lex(text, Syntax::cpp));
    std::vector<Splice> returns;
    std::string undefines;
    for (int at = 0; at < code.token_count(); ++at) {
        if (code.reads(at, {"#", "define"}))
            undefines += formatted("#undef {}\n", code.token(at + 2).text);
        const int body = code.partner(at + 1) + 1;
        if (code.reads(at, {"main", "("}) && code.opener(at) < 0 && code.token(body).is({"{"})) {
            const std::size_t end = code.token(code.partner(body)).start;
            returns.push_back({end, end, "return 0;"});
        }
    }
    return formatted("namespace copy{0} {{\n#line 1 \"copy{0}\"\n{1}\n#line 1 \"Main.cc\"\n}}\n{2}",
                     index, spliced(text, returns), undefines);
}

// The headers come first, so that their guards keep them out of the namespaces.
std::string amalgamation(std::span<const std::string> texts,
                         const std::vector<std::size_t>& chosen) {
    std::string code;
    const Lexemes first(lex(texts[0], Syntax::cpp));
    for (int at = 0; at < first.token_count(); ++at) {
        if (first.reads(at, {"#", "include"}))
            code += formatted("#include {}\n", first.token(at + 2).text);
    }
    std::string dispatch;
    for (const std::size_t index : chosen) {
        code += in_namespace(texts[index], index);
        dispatch += formatted("case {0}: return start_copy(copy{0}::main, words);\n", index);
    }
    // No cast of main() will do: WebAssembly traps on a call by the wrong signature.
    return code +
           "int start_copy(int (*f)(), char**) { return f(); }\n"
           "template <class W> int start_copy(int (*f)(int, W), char** w) { return f(1, (W)w); }\n"
           "int main(int, char** words) {\nint copy = 0;\n"
           "for (char* digit = words[1]; *digit; ++digit) copy = 10 * copy + *digit - '0';\n"
           "switch (copy) {\n" +
           dispatch + "} }\n";
}

}  // namespace

std::optional<std::vector<std::size_t>> build_amalgamation(std::span<const std::string> texts,
                                                           const Compile& compile) {
    std::vector<std::size_t> chosen(texts.size());
    std::iota(chosen.begin(), chosen.end(), 0);
    for (std::size_t before = 0; !chosen.empty() && chosen.size() != before;) {
        before = chosen.size();
        const std::optional<std::string> complaints = compile(amalgamation(texts, chosen));
        if (!complaints) return chosen;
        for (const std::string_view line : lines_of(*complaints)) {
            if (!holds_any(line, {"error", "required from"})) continue;
            std::erase_if(chosen, [&](std::size_t index) {
                return line.starts_with(formatted("copy{}:", index));
            });
        }
    }
    return std::nullopt;
}

}  // namespace unstuck
