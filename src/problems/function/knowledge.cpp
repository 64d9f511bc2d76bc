#include "problems/function/knowledge.hpp"

#include <algorithm>

namespace unstuck::functions {
namespace {

// a[i][j] covers a[i][0].
bool covers(const Expression& wide, const Expression& narrow) {
    if (!wide.quantity() || !narrow.quantity() || wide.is_length() != narrow.is_length())
        return false;
    return wide.quantity()->number == narrow.quantity()->number &&
           std::ranges::equal(wide.quantity()->operands, narrow.quantity()->operands,
                              [](const Expression& one, const Expression& other) {
                                  return one == other || (one.kind == Expression::Kind::variable &&
                                                          other.kind != Expression::Kind::variable);
                              });
}

// len(a[i]) == len(a[0]) bounds neither side, nor does a[i][j] == a[j][i].
bool are_of_one_list(const Expression& one, const Expression& other) {
    return one.quantity() && other.quantity() && one.is_length() == other.is_length() &&
           one.quantity()->number == other.quantity()->number &&
           one.quantity()->level() == other.quantity()->level() &&
           (one.quantity()->level() == 0 ||
            one.quantity()->operands.back().kind == Expression::Kind::variable);
}

}  // namespace

bool Knowledge::keep(Constraint constraint, const std::string& sentence) {
    if (!fits_examples(constraint)) return false;
    constraint.sentence = sentence;
    const std::string text = constraint_text(constraint, schema);
    if (std::ranges::none_of(constraints,
                             [&](auto& kept) { return constraint_text(kept, schema) == text; }))
        constraints.push_back(std::move(constraint));
    return true;
}

bool Knowledge::is_bounded(const Expression& term, int side) const {
    for (const Constraint& constraint : constraints) {
        if (constraint.kind == Constraint::Kind::one_of && covers(constraint.terms[0], term))
            return true;
        for (std::size_t at = 0; at < constraint.relations.size(); ++at) {
            const Relation relation =
                side > 0 ? constraint.relations[at] : mirrored(constraint.relations[at]);
            if (are_of_one_list(constraint.terms[at], constraint.terms[at + 1])) continue;
            if ((relation <= Relation::equal && covers(constraint.terms[at], term)) ||
                (mirrored(relation) <= Relation::equal && covers(constraint.terms[at + 1], term)))
                return true;
        }
    }
    return false;
}

bool Knowledge::are_compared(const Expression& one, const Expression& other) const {
    return std::ranges::any_of(constraints, [&](const Constraint& constraint) {
        return std::ranges::count(constraint.terms, one) > 0 &&
               std::ranges::count(constraint.terms, other) > 0;
    });
}

bool Knowledge::has(Constraint::Kind kind, int parameter) const {
    return std::ranges::any_of(constraints, [&](const Constraint& constraint) {
        return constraint.kind == kind && constraint.terms[0].mentions(parameter);
    });
}

std::vector<Value> Knowledge::seen(const Expression& term) const {
    std::vector<Value> values;
    for (const Example& example : statement.examples) {
        for (Value& value : values_of(term, example.arguments)) values.push_back(std::move(value));
    }
    return values;
}

int Knowledge::common_length(const Expression& path) const {
    const std::vector<Value> lengths = as_set(seen(length_of(path)));
    return lengths.size() == 1 ? lengths[0].get<int>() : 0;
}

std::string Knowledge::letters_seen(int parameter) const {
    std::string letters;
    for (const Value& text : seen(strings_of(parameter))) letters += text.get<std::string>();
    return as_set(letters);
}

}  // namespace unstuck::functions
