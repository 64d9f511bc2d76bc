// Edits that delete or move whole statements.
#include "base/format.hpp"
#include "judge/fix/edits.hpp"

namespace unstuck::judge {
namespace {

bool is_jump(const Code& code, const Statement& statement) {
    return code.token(statement.first_token).is({"return", "continue", "break"});
}

// A short `if` that only leaves.
bool is_prune(const Code& code, const Statement& statement) {
    return code.token(statement.first_token).is({"if"}) && statement.children.size() <= 2 &&
           holds_any(code.between(statement.start, statement.end),
                     {"return", "continue", "break", "exit"});
}

void add_removal(const Code& code, const Statement& statement, Edits& edits) {
    const bool is_branch = code.token(statement.first_token).is({"if"});
    if (statement.is_block() && !is_branch) return;

    const int cost = is_prune(code, statement)                             ? 2
                     : prints(code, statement) || is_jump(code, statement) ? 3
                                                                           : 5;
    edits.push_back(
        {EditKind::removal, cost, statement.first_line, {{statement.start, statement.end, ""}}});
    // The body without its condition.
    if (const auto place = place_before(code, statement); place && statement.is_block()) {
        const Statement& first = code.statements()[statement.children.front()];
        Splice body = copy_to(*place, code, first, code.statements()[statement.children.back()]);
        body.end = statement.end;
        edits.push_back({EditKind::removal, 6, statement.first_line, {body}});
    }
}

void add_moves(const Code& code, const Statement& statement, const Statement* previous,
               const Statement* next, Edits& edits) {
    const std::vector<Statement>& all = code.statements();
    const auto move_to = [&](const std::optional<Place>& place, int cost) {
        if (!place || !place_before(code, statement)) return;
        edits.push_back(
            {EditKind::move,
             cost + (statement.is_block() ? 1 : 0),
             statement.first_line,
             {{statement.start, statement.end, ""}, copy_to(*place, code, statement, statement)}});
    };
    const bool sets_constant =
        holds_any(statement.head, {"= 0", "=0", "= 1", "alse", "rue"}) && !statement.is_block();
    int cost = sets_constant ? 2 : 4;
    for (auto outer = statement.parent; outer && code.function_name(all[*outer]).empty();
         outer = all[*outer].parent, ++cost) {
        move_to(place_before(code, all[*outer]), cost + (previous == nullptr ? 0 : 1));
        move_to(place_after(code, all[*outer]), cost + (next == nullptr ? 0 : 2));
    }
    const auto is_body = [&](const Statement* block) {
        return block != nullptr && block->is_block() && code.function_name(*block).empty();
    };
    if (is_body(previous)) move_to(place_after(code, all[previous->children.back()]), 4);
    if (is_body(next))
        move_to(place_before(code, all[next->children.front()]), sets_constant ? 3 : 5);
    if (next != nullptr) move_to(place_after(code, *next), is_prune(code, statement) ? 3 : 5);
    if (previous != nullptr && previous->is_block()) move_to(place_before(code, *previous), 6);
}

// What a base case does before it returns, done on every call instead.
void add_hoisted_body(const Code& code, const Statement& statement, Edits& edits) {
    const std::vector<Statement>& all = code.statements();
    const std::optional<Place> place = place_before(code, statement);
    if (!place || statement.children.size() < 2 || !is_jump(code, all[statement.children.back()]))
        return;
    const Statement& first = all[statement.children.front()];
    const Statement& last = all[statement.children[statement.children.size() - 2]];
    edits.push_back({EditKind::insertion,
                     4,
                     statement.first_line,
                     {{first.start, last.end, ""}, copy_to(*place, code, first, last)}});
}

// One of several statements on a line.
void add_removals_within_line(const Code& code, const Statement& statement, Edits& edits) {
    const auto [first, end] = code.on_line(statement.first_line);
    for (int start = first, index = first; index < end && !statement.is_block(); ++index) {
        const bool is_last = index + 1 == end;
        if (!is_last && (!code.token(index).is({";"}) || code.opener(index) != code.opener(first)))
            continue;
        if (start == first && is_last) return;
        const std::size_t stop = is_last ? code.token(index).end() : code.token(index + 1).start;
        edits.push_back({EditKind::removal,
                         prints(code, statement) ? 3 : 5,
                         statement.first_line,
                         {{code.token(start).start, stop, ""}}});
        start = index + 1;
    }
}

}  // namespace

void add_statement_edits(const Code& code, Edits& edits) {
    const std::vector<Statement>& all = code.statements();
    for (const Statement& statement : all) {
        const bool is_code =
            statement.parent || code.is_python() || code.syntax() == Syntax::javascript;
        if (!is_code || !code.function_name(statement).empty() ||
            code.token(statement.first_token).is({"global", "nonlocal"}))
            continue;
        const Statement* previous = nullptr;
        const Statement* next = nullptr;
        for (const Statement& other : all) {
            if (other.parent != statement.parent) continue;
            if (&other < &statement) previous = &other;
            if (&other > &statement && next == nullptr) next = &other;
        }
        add_removal(code, statement, edits);
        add_removals_within_line(code, statement, edits);
        add_moves(code, statement, previous, next, edits);
        add_hoisted_body(code, statement, edits);
    }
}

}  // namespace unstuck::judge
