#include "problems/function/constraint.hpp"

#include <algorithm>
#include <cctype>
#include <functional>

#include "base/format.hpp"
#include "problems/function/graphs.hpp"

namespace unstuck::functions {
namespace {

using ConstraintKind = Constraint::Kind;

struct OpenVariable {
    const Expression* path = nullptr;
    int level = 0;
};

OpenVariable first_open(const std::vector<Expression>& expressions, const Indices& indices) {
    for (const Expression& expression : expressions) {
        for (int level = 0; expression.is_path() && level < expression.level(); ++level) {
            const Expression& index = expression.operands[level];
            if (index.kind == Expression::Kind::variable && indices[index.number] < 0)
                return {&expression, level};
        }
        if (const OpenVariable inner = first_open(expression.operands, indices); inner.path)
            return inner;
    }
    return {};
}

// Each variable runs over the first list that it indexes. Stops when `visit` returns false.
bool for_all_places(const std::vector<Expression>& terms, Scope scope,
                    const std::function<bool(const Scope&)>& visit) {
    const auto [path, level] = first_open(terms, scope.indices);
    if (path == nullptr) return visit(scope);
    const Value* list = scope.find(*path, level);
    const std::int64_t length = list == nullptr ? 0 : length_in(*list);
    std::int64_t& index = scope.indices[path->operands[level].number];
    index = 0;
    const bool is_innermost = first_open(terms, scope.indices).path == nullptr;
    for (; index < length; ++index) {
        if (!(is_innermost ? visit(scope) : for_all_places(terms, scope, visit))) return false;
    }
    return true;
}

bool link_holds(const Expression& left, Relation relation, const Expression& right,
                const Scope& scope) {
    const std::optional<Number> one = scope.number(left);
    const std::optional<Number> other = scope.number(right);
    if (one && other) return satisfies(*one, relation, *other);
    const std::optional<Value> first = scope.value(left);
    const std::optional<Value> second = scope.value(right);
    if (!first || !second) return true;  // as for a[i] <= a[i + 1] at the end
    return first->type() == second->type() && satisfies(*first < *second    ? -1
                                                        : *first == *second ? 0
                                                                            : 1,
                                                        relation, 0);
}

std::vector<Value> items_in(Value value) {
    if (!value.is_array()) return leaves_in(value);
    return std::move(value.get_ref<Value::array_t&>());
}

bool is_part(const Value& part, const Value& whole) {
    if (part.is_string() && whole.is_string())
        return holds_any(whole.get_ref<const std::string&>(), {part.get_ref<const std::string&>()});
    if (std::ranges::find(whole, part) != whole.end()) return true;
    if (!part.is_array()) return false;
    std::vector<Value> some = items_in(part);
    std::vector<Value> all = items_in(whole);
    std::sort(some.begin(), some.end());
    std::sort(all.begin(), all.end());
    return std::includes(all.begin(), all.end(), some.begin(), some.end());
}

bool value_obeys(const Constraint& constraint, Value value, const Scope& scope) {
    const std::string text = value.is_string() ? value.get<std::string>() : "";
    switch (constraint.kind) {
        case ConstraintKind::one_of:
            return std::ranges::count(constraint.choices, value) > 0;
        case ConstraintKind::letters:
            return text.find_first_not_of(constraint.letters) == std::string::npos;
        case ConstraintKind::like:
            return std::ranges::any_of(constraint.patterns, [&](const Pattern& pattern) {
                return pattern.match(text, scope.arguments).has_value();
            });
        case ConstraintKind::words:
            return trimmed(text) == text && !holds_any(text, {"  "});
        default:
            break;
    }
    std::vector<Value> items = items_in(std::move(value));
    if (constraint.kind == ConstraintKind::sorted)
        return std::is_sorted(items.begin(), items.end());
    std::sort(items.begin(), items.end());
    return std::adjacent_find(items.begin(), items.end()) == items.end();
}

// For `a[i] in b`, which one search for each item would make quadratic.
bool are_parts(const std::vector<Expression>& terms, const Arguments& arguments) {
    const Value* last_whole = nullptr;
    std::vector<Value> sorted;
    return for_all_places(terms, {arguments}, [&](const Scope& scope) {
        const std::optional<Value> part = scope.value(terms[0]);
        const Value* whole = scope.find(terms[1], terms[1].level());
        if (!part || whole == nullptr) return true;
        if (std::exchange(last_whole, whole) != whole) {
            sorted = items_in(*whole);
            std::sort(sorted.begin(), sorted.end());
        }
        return std::binary_search(sorted.begin(), sorted.end(), *part) || is_part(*part, *whole);
    });
}

// a[i] != b[j], which trying each pair would make quadratic.
bool says_disjoint(const Constraint& chain) {
    return chain.relations == std::vector{Relation::unequal} &&
           chain.terms[0] == path_to(chain.terms[0].number, 1) &&
           chain.terms[1] == item_of(path_to(chain.terms[1].number), variable(1));
}

bool obeys(const Constraint& constraint, const Arguments& arguments, const Constraints& known) {
    std::vector<Expression> terms = constraint.terms;
    if (constraint.kind >= ConstraintKind::simple) return graph_obeys(constraint, arguments, known);
    if (constraint.kind == ConstraintKind::part_of) return are_parts(terms, arguments);
    if (constraint.kind == ConstraintKind::chain && says_disjoint(constraint)) {
        std::vector<Value> others = values_of(terms[1], arguments);
        std::sort(others.begin(), others.end());
        return std::ranges::none_of(values_of(terms[0], arguments), [&](const Value& value) {
            return std::binary_search(others.begin(), others.end(), value);
        });
    }
    if (constraint.kind == ConstraintKind::chain) {
        for (std::size_t at = 0; at < constraint.relations.size(); ++at) {
            const auto holds = [&](const Scope& scope) {
                return link_holds(terms[at], constraint.relations[at], terms[at + 1], scope);
            };
            if (!for_all_places({terms[at], terms[at + 1]}, {arguments}, holds)) return false;
        }
        return true;
    }
    // A whole string at a time is much quicker than its letters.
    if (constraint.kind == ConstraintKind::letters &&
        terms[0].operands.back().kind == Expression::Kind::variable)
        terms[0].operands.pop_back();
    return for_all_places(terms, {arguments}, [&](const Scope& scope) {
        std::optional<Value> value = scope.value(terms[0]);
        return !value || value_obeys(constraint, std::move(*value), scope);
    });
}

// Runs of three or more letters or digits as ranges, and all else in quotes.
std::string letters_text(const std::string& letters) {
    std::vector<std::string> parts;
    std::string others;
    for (std::size_t at = 0, end = 0; at < letters.size(); at = end) {
        const auto is_plain = [&](std::size_t place) {
            return std::isalnum(letters[place] & 0xFF) != 0;
        };
        for (end = at + 1; end < letters.size() && is_plain(at) && is_plain(end) &&
                           letters[end] == letters[end - 1] + 1;)
            ++end;
        if (end - at >= 3) parts.push_back({letters[at], '-', letters[end - 1]});
        if (end - at < 3) others += letters.substr(at, end - at);
    }
    if (!others.empty()) parts.push_back(compact(others));
    return joined(parts, " ");
}

}  // namespace

bool Constraint::mentions(int parameter) const {
    return std::ranges::any_of(terms, [&](auto& term) { return term.mentions(parameter); });
}

Constraint comparison(Expression left, Relation relation, Expression right) {
    return {ConstraintKind::chain, {std::move(left), std::move(right)}, {relation}};
}

bool satisfies(Number left, Relation relation, Number right) {
    switch (relation) {
        case Relation::less:
            return left < right;
        case Relation::at_most:
            return left <= right;
        case Relation::equal:
            return left == right;
        case Relation::unequal:
            return left != right;
        default:
            return satisfies(right, mirrored(relation), left);
    }
}

Relation mirrored(Relation relation) {
    using enum Relation;
    constexpr std::array mirrors{greater, at_least, equal, unequal, at_most, less};
    return mirrors[static_cast<std::size_t>(relation)];
}

const Constraint* first_broken(const Constraints& constraints, const Arguments& arguments) {
    for (const Constraint& constraint : constraints) {
        if (!obeys(constraint, arguments, constraints)) return &constraint;
    }
    return nullptr;
}

bool examples_obey(const Constraint& constraint, const Statement& statement,
                   const Constraints& known) {
    return std::ranges::all_of(statement.examples, [&](const Example& example) {
        return obeys(constraint, example.arguments, known);
    });
}

std::vector<Value> values_of(const Expression& expression, const Arguments& arguments) {
    std::vector<Value> values;
    for_all_places({expression}, {arguments}, [&](const Scope& scope) {
        if (auto value = scope.value(expression)) values.push_back(std::move(*value));
        return true;
    });
    return values;
}

std::string_view keyword_of(Constraint::Kind kind) {
    constexpr std::array keywords{"",       "",      "",       "",          "",    "distinct",
                                  "sorted", "words", "simple", "connected", "tree"};
    return keywords[static_cast<std::size_t>(kind)];
}

std::string constraint_text(const Constraint& constraint, const Schema& schema) {
    std::string subject = schema.text_of(constraint.terms[0]);
    std::vector<std::string> parts;
    switch (constraint.kind) {
        case ConstraintKind::chain:
            for (std::size_t at = 0; at < constraint.relations.size(); ++at) {
                constexpr std::array signs{"<", "<=", "==", "!=", ">=", ">"};
                subject +=
                    formatted(" {} {}", signs[static_cast<std::size_t>(constraint.relations[at])],
                              schema.text_of(constraint.terms[at + 1]));
            }
            return subject;
        case ConstraintKind::one_of:
            for (const Value& choice : constraint.choices) parts.push_back(spaced(choice));
            return subject + " in " + joined(parts, ", ");
        case ConstraintKind::letters:
            return subject + " in " + letters_text(constraint.letters);
        case ConstraintKind::part_of:
            return subject + " in " + schema.text_of(constraint.terms[1]);
        case ConstraintKind::like:
            for (const Pattern& pattern : constraint.patterns)
                parts.push_back(compact(pattern_text(pattern, schema)));
            return subject + " like " + joined(parts, ", ");
        default:
            return formatted("{} {}", keyword_of(constraint.kind), subject);
    }
}

}  // namespace unstuck::functions
