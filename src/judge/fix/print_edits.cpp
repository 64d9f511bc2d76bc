// Edits that take out debugging output, which is seldom one statement.
#include <algorithm>

#include "base/format.hpp"
#include "judge/fix/edits.hpp"

namespace unstuck::judge {
namespace {

bool is_loop(const Code& code, const Statement& statement) {
    return code.token(statement.first_token).is({"for"});
}

bool only_prints(const Code& code, const Statement& statement) {
    if (!statement.is_block()) {
        return !code.token(statement.first_token).is({"if", "using"}) && prints(code, statement);
    }
    return is_loop(code, statement) && std::ranges::all_of(statement.children, [&](int child) {
               return only_prints(code, code.statements()[child]);
           });
}

// A body may not be left empty, so the last of it becomes a statement that does nothing.
Splice removal_of(const Code& code, const Statement& statement,
                  const std::vector<const Statement*>& removed) {
    const std::vector<Statement>& all = code.statements();
    const auto is_removed = [&](int child) { return std::ranges::count(removed, &all[child]) > 0; };
    const bool empties_body = code.is_python() && statement.parent &&
                              &all[all[*statement.parent].children.back()] == &statement &&
                              std::ranges::all_of(all[*statement.parent].children, is_removed);
    const bool needs_filler = empties_body || !place_before(code, statement);
    return {
        statement.start, statement.end,
        needs_filler ? formatted("{}{}\n", statement.indent, code.is_python() ? "pass" : ";") : ""};
}

}  // namespace

void add_print_edits(const Code& code, Edits& edits) {
    const std::vector<Statement>& all = code.statements();
    std::vector<const Statement*> printers;
    for (const Statement& statement : all) {
        const bool is_part = statement.parent && only_prints(code, all[*statement.parent]);
        if (!is_part && only_prints(code, statement)) printers.push_back(&statement);
    }
    // The answer comes from a few statements in a row, most often the last ones.
    for (std::size_t end = printers.size(); end > 0; --end) {
        for (std::size_t kept = 1; kept <= std::min<std::size_t>(end, 3); ++kept) {
            std::vector<const Statement*> removed = printers;
            removed.erase(removed.begin() + static_cast<std::ptrdiff_t>(end - kept),
                          removed.begin() + static_cast<std::ptrdiff_t>(end));
            if (removed.empty()) continue;
            Edit edit{
                EditKind::removal, end == printers.size() ? 4 : 6, removed[0]->first_line, {}};
            for (const Statement* statement : removed)
                edit.splices.push_back(removal_of(code, *statement, removed));
            edits.push_back(std::move(edit));
        }
    }
}

}  // namespace unstuck::judge
