#include "judge/fix/edits.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace unstuck::judge {

Edits edits_of(const Code& code) {
    Edits edits;
    for (const auto add : {add_operator_edits, add_operand_edits, add_statement_edits,
                           add_missing_statements, add_print_edits})
        add(code, edits);
    for (Edit& edit : edits) {
        // A program that passes the samples seldom misreads its input.
        if (holds_any(code.line(edit.line), {"input(", "scanf", "cin ", "cin>", "readLine",
                                             "nextToken", "nextInt", "split("}))
            edit.cost += 2;
    }
    std::ranges::stable_sort(edits, {}, &Edit::cost);
    return edits;
}

std::string applied(const Edit& edit, std::string text) {
    std::vector<Splice> splices = edit.splices;
    std::ranges::sort(splices, std::greater(),
                      [](const Splice& splice) { return splice.start + splice.end; });
    const bool is_unended = !text.ends_with('\n');
    if (is_unended) text += '\n';  // as Code sees it
    for (const Splice& splice : splices)
        text.replace(splice.start, splice.end - splice.start, splice.text);
    if (is_unended && text.ends_with('\n')) text.pop_back();
    return text;
}

Edit replacement(EditKind kind, int cost, const CodeToken& token, std::string text) {
    return {kind, cost, token.line, {{token.start, token.end(), std::move(text)}}};
}

}  // namespace unstuck::judge
