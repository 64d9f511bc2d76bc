// Edits that add a statement which people forget: a mark, an undo, a reset, a step, a sort, a
// return.
#include <set>

#include "base/format.hpp"
#include "judge/fix/edits.hpp"

namespace unstuck::judge {
namespace {

class Inserter {
public:
    Inserter(const Code& code, Edits& edits)
        : code_(code), all_(code.statements()), edits_(edits) {}

    // Before something goes into a queue, or at the start of a function, mark it as visited.
    void add_marks() {
        std::set<std::string_view> arrays;
        for (int index = 0; index < code_.token_count(); ++index) {
            const Lexeme name = code_.token(index);
            if (code_.token(index + 1).is({"["}) &&
                holds_any(name.text, {"isit", "vis", "seen", "check", "used", "chk"}))
                arrays.insert(name.text);
        }
        for (const Statement& statement : all_) {
            const bool is_function = !code_.function_name(statement).empty();
            if (!is_function && !holds_any(statement.head, {"push", "append", "add(", "offer(",
                                                            "deque(", "dfs(", "bfs("}))
                continue;
            const std::vector<std::string_view> names = names_in_brackets(statement);
            const auto place = place_before(code_, is_function ? first_in(statement) : statement);
            for (const std::string_view array : arrays) {
                for (std::size_t nth = 0; nth < names.size(); ++nth) {
                    const std::string_view mark = code_.is_python()             ? "True"
                                                  : code_.syntax() == Syntax::c ? "1"
                                                                                : "true";
                    insert(place, 4, formatted("{}[{}] = {}", array, names[nth], mark));
                    if (nth > 0)
                        insert(
                            place, 4,
                            formatted("{}[{}][{}] = {}", array, names[nth - 1], names[nth], mark));
                }
            }
        }
    }

    // After a recursive call, take back a change that was made before it.
    void add_undos() {
        for (const Statement& call : all_) {
            if (!call.parent || !is_recursive_call(call)) continue;
            for (const int sibling : all_[*call.parent].children) {
                const std::string change(all_[sibling].head);
                if (all_[sibling].first_line >= call.first_line || all_[sibling].is_block())
                    continue;
                for (const auto& [done, undone] : {std::pair{"-=", "+="},
                                                   {"+=", "-="},
                                                   {"++", "--"},
                                                   {"--", "++"},
                                                   {"true", "false"},
                                                   {"True", "False"},
                                                   {"= 1", "= 0"},
                                                   {"=1", "=0"}}) {
                    if (holds_any(change, {done}))
                        insert(place_after(code_, call), 3, replaced(change, done, undone));
                }
                for (const auto& [done, undone] : {std::pair{".append(", ".pop()"},
                                                   {".push(", ".pop()"},
                                                   {".push_back(", ".pop_back()"}}) {
                    if (holds_any(change, {done}))
                        insert(place_after(code_, call), 3,
                               change.substr(0, change.find(done)) + undone);
                }
            }
        }
    }

    // A reset, an update of the best value or a recursive call, again at an end of some block.
    void add_repeats() {
        for (const Statement& statement : all_) {
            const bool resets = holds_any(statement.head, {"= 0", "=0", "= 1", "alse", "rue",
                                                           "= []", "memset", "fill", "clear("});
            const bool updates =
                holds_any(statement.head, {"max(", "min("}) || is_recursive_call(statement);
            if (statement.first_line != statement.last_line || !(resets || updates) ||
                code_.line_has(statement.first_line, {"for", "while"}))
                continue;
            const bool declares = code_.token(statement.first_token)
                                      .is({"int", "bool", "boolean", "long", "let", "var"});
            const std::string_view text =
                declares ? statement.head.substr(statement.head.find(' ') + 1) : statement.head;
            const Statement* function = code_.function_at(statement.first_line);
            for (const Statement& block : all_) {
                if (!block.is_block() ||
                    (function != nullptr && code_.function_at(block.first_line) != function))
                    continue;
                insert(place_before(code_, first_in(block)), 6, text);
                insert(place_after(code_, all_[block.children.back()]), 7, text);
            }
        }
    }

    // Before a list is first read by position or in order.
    void add_sorts() {
        std::set<std::pair<std::string_view, const Statement*>> sorted;
        for (const Statement& statement : all_) {
            for (int index = statement.first_token; code_.token(index).line == statement.first_line;
                 ++index) {
                const Lexeme list = code_.token(index);
                const bool is_read = code_.token(index - 1).is({"in", "of", ":"}) ||
                                     code_.token(index + 2).is({"0", "get", ":"});
                if (list.kind != Lexeme::Kind::name || !is_read ||
                    code_.token(index + 1).is({"("}) ||
                    !sorted.emplace(list.text, code_.function_at(list.line)).second)
                    continue;
                for (const std::string& sort : sorts_of(list.text))
                    insert(place_before(code_, statement), 4, sort);
            }
        }
    }

    void add_jumps() {
        for (const Statement& block : all_) {
            if (!block.is_block() || !code_.token(block.first_token).is({"if"})) continue;
            for (const int child : block.children) {
                const Statement& last = all_[child];
                if (code_.token(last.first_token).is({"return", "continue", "break"})) continue;
                const bool ends_branch = child == block.children.back() ||
                                         code_.line_has(last.last_line + 1, {"}", "else", "elif"});
                if (!ends_branch) continue;
                for (const auto& [jump, cost] :
                     {std::pair{"return", 4}, {"continue", 5}, {"break", 5}})
                    insert(place_after(code_, last), cost, jump);
            }
        }
    }

    // A variable that starts at a number and never changes was meant to count.
    void add_steps() {
        for (int index = 0; index < code_.token_count(); ++index) {
            const Lexeme name = code_.token(index);
            if (name.kind != Lexeme::Kind::name || !code_.token(index + 1).is({"="}) ||
                code_.token(index + 2).kind != Lexeme::Kind::number || writes_to(name.text) > 1)
                continue;
            for (const Statement& block : all_) {
                if (!block.is_block() || block.first_line < name.line ||
                    !code_.token(block.first_token).is({"for", "while", "if"}))
                    continue;
                for (const char* sign : {"+=", "-="})
                    insert(place_after(code_, all_[block.children.back()]), 6,
                           formatted("{} {} 1", name.text, sign));
            }
        }
    }

    // The result of a recursive call, handed on; and in C and C++, a value at every function's end.
    void add_returns() {
        Edit at_ends{EditKind::insertion, 5, 0, {}};
        for (const Statement& function : all_) {
            const std::string_view name = code_.function_name(function);
            if (name.empty() || name == "main" || code_.line_has(function.first_line, {"void"}))
                continue;
            Edit handed_on = returns_before_calls(function, name);
            if (!handed_on.splices.empty()) edits_.push_back(std::move(handed_on));
            const Statement& last = all_[function.children.back()];
            const auto end = place_after(code_, last);
            if (!end || code_.token(last.first_token).is({"return"})) continue;
            if (at_ends.splices.empty()) at_ends.line = end->line;
            at_ends.splices.push_back(line_at_place(*end, code_, "return 0"));
        }
        const bool is_c = code_.syntax() == Syntax::c || code_.syntax() == Syntax::cpp;
        if (is_c && !at_ends.splices.empty()) edits_.push_back(std::move(at_ends));
    }

    void add_recursion_limit() {
        if (!code_.is_python() || all_.empty()) return;
        Splice splice = line_at_place(*place_before(code_, all_[0]), code_,
                                      "import sys\nsys.setrecursionlimit(10**6)");
        edits_.push_back({EditKind::capacity, 5, all_[0].first_line, {std::move(splice)}});
    }

private:
    void insert(const std::optional<Place>& place, int cost, std::string_view statement) {
        if (place)
            edits_.push_back({EditKind::insertion,
                              cost,
                              place->line,
                              {line_at_place(*place, code_, statement)}});
    }

    [[nodiscard]] int writes_to(std::string_view name) const {
        int writes = 0;
        for (int index = 0; index < code_.token_count(); ++index) {
            const bool is_written =
                code_.token(index + 1).is({"=", "+=", "-=", "*=", "/=", "++", "--"}) ||
                code_.token(index - 1).is({"++", "--", ">>", "&"});
            writes += code_.token(index).text == name && is_written ? 1 : 0;
        }
        return writes;
    }

    [[nodiscard]] Edit returns_before_calls(const Statement& function,
                                            std::string_view name) const {
        Edit edit{EditKind::insertion, 4, 0, {}};
        for (int index = all_[function.children.front()].first_token;
             index < code_.token_count() && code_.token(index).line <= function.last_line;
             ++index) {
            const Lexeme call = code_.token(index);
            const bool starts_statement = code_.token(index - 1).line < call.line ||
                                          code_.token(index - 1).is({")", "else", ":", "{", ";"});
            if (call.text != name || !starts_statement) continue;
            if (edit.splices.empty()) edit.line = call.line;
            edit.splices.push_back({call.start, call.start, "return "});
        }
        return edit;
    }

    [[nodiscard]] const Statement& first_in(const Statement& block) const {
        const Statement& first = all_[block.children.front()];
        return code_.token(first.first_token).is({"global", "nonlocal"}) &&
                       block.children.size() > 1
                   ? all_[block.children[1]]
                   : first;
    }

    [[nodiscard]] bool is_recursive_call(const Statement& statement) const {
        for (auto outer = statement.parent; outer; outer = all_[*outer].parent) {
            const std::string_view name = code_.function_name(all_[*outer]);
            if (!name.empty() && holds_any(statement.head, {formatted("{}(", name)})) return true;
        }
        return false;
    }

    [[nodiscard]] std::vector<std::string_view> names_in_brackets(
        const Statement& statement) const {
        std::vector<std::string_view> names;
        for (int index = statement.first_token; code_.token(index).line == statement.first_line;
             ++index) {
            const bool is_inside = code_.token(code_.opener(index)).line == statement.first_line;
            if (is_inside && code_.token(index).kind == Lexeme::Kind::name &&
                !code_.token(index + 1).is({"("}))
                names.push_back(code_.token(index).text);
        }
        return names;
    }

    [[nodiscard]] std::vector<std::string> sorts_of(std::string_view list) const {
        switch (code_.syntax()) {
            case Syntax::python:
                return {formatted("{}.sort()", list)};
            case Syntax::javascript:
                return {formatted("{}.sort((a, b) => a - b)", list)};
            case Syntax::java:
                return {formatted("{}.sort(null)", list),
                        formatted("java.util.Arrays.sort({})", list)};
            case Syntax::cpp:
                return {formatted("sort({0}.begin(), {0}.end())", list)};
            default:
                return {};
        }
    }

    const Code& code_;
    const std::vector<Statement>& all_;
    Edits& edits_;
};

}  // namespace

void add_missing_statements(const Code& code, Edits& edits) {
    Inserter inserter(code, edits);
    inserter.add_marks();
    inserter.add_undos();
    inserter.add_repeats();
    inserter.add_sorts();
    inserter.add_jumps();
    inserter.add_steps();
    inserter.add_returns();
    inserter.add_recursion_limit();
}

}  // namespace unstuck::judge
