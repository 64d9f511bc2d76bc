#include "source/amalgamation.hpp"

#include <algorithm>
#include <numeric>

#include "base/format.hpp"
#include "source/source.hpp"

namespace unstuck {
namespace {

// The copy in a namespace of its own, with a main() that may still end without a return.
std::string in_namespace(std::string code, std::size_t index) {
    const std::string outline = outline_of(code, Syntax::cpp).code;
    std::size_t at = std::min(outline.rfind("main("), outline.rfind("main ("));
    at = outline.find('{', at);
    for (int depth = 0; at < outline.size(); ++at) {
        depth += outline[at] == '{' ? 1 : outline[at] == '}' ? -1 : 0;
        if (depth > 0) continue;
        code.insert(at, "return 0;");
        break;
    }
    std::string undefines;
    for (std::string_view line : lines_of(outline)) {
        if (line = trimmed(line); !line.starts_with("#define")) continue;
        line = trimmed(line.substr(std::string_view("#define").size()));
        undefines += formatted("#undef {}\n", line.substr(0, line.find_first_of(" \t(")));
    }
    return formatted("namespace copy{0} {{\n#line 1 \"copy{0}\"\n{1}\n#line 1 \"Main.cc\"\n}}\n{2}",
                     index, code, undefines);
}

// The headers come first, so that their guards keep them out of the namespaces.
std::string amalgamation(std::span<const std::string> texts,
                         const std::vector<std::size_t>& chosen) {
    std::string code;
    for (const std::string_view line : lines_of(texts[0])) {
        if (trimmed(line).starts_with("#include")) code += formatted("{}\n", line);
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
