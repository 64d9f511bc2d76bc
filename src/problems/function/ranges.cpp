#include "problems/function/ranges.hpp"

#include <algorithm>
#include <cmath>

namespace unstuck::functions {
namespace {

// Chains in statements are short, and a circle of equations must end.
constexpr int most_propagation_depth = 5;

std::int64_t saturated(Number number) {
    return static_cast<std::int64_t>(std::clamp<Number>(number, -unbounded, unbounded));
}

}  // namespace

bool names_place(const Expression& path, const Quantity& place, Scope& scope) {
    if (path.number != place.parameter || path.level() != place.level) return false;
    for (int level = 0; level < place.level; ++level) {
        const Expression& index = path.operands[level];
        if (index.kind == Expression::Kind::variable && scope.indices[index.number] < 0) {
            scope.indices[index.number] = place.indices[level];
        } else if (scope.number(index) != place.indices[level]) {
            return false;
        }
    }
    return true;
}

Quantity quantity_of(const Expression& term, const Scope& scope) {
    const Expression& path = *term.quantity();
    Quantity quantity{path.number, std::min(path.level(), most_levels), term.is_length()};
    for (int level = 0; level < quantity.level; ++level)
        quantity.indices[level] = saturated(scope.number(path.operands[level]).value_or(-1));
    return quantity;
}

Ranges::Ranges(const Constraints& constraints) {
    for (const Constraint& constraint : constraints) {
        for (std::size_t at = 0; at < constraint.relations.size(); ++at) {
            const Expression& left = constraint.terms[at];
            const Expression& right = constraint.terms[at + 1];
            if (left.quantity()) links_.push_back({&left, constraint.relations[at], &right});
            if (right.quantity())
                links_.push_back({&right, mirrored(constraint.relations[at]), &left});
        }
    }
}

bool Ranges::applies(const Link& link, const Quantity& quantity, Scope& scope) {
    const Expression& path = *link.subject->quantity();
    return path.number == quantity.parameter && (&path != link.subject) == quantity.is_length &&
           names_place(path, quantity, scope);
}

Number Ranges::extreme(const Quantity& quantity, int side, const Arguments& arguments,
                       int depth) const {
    Number best = quantity.is_length && side < 0 ? 0 : Number(side) * unbounded;
    for (const Link& link : links_) {
        const Relation relation = side > 0 ? link.relation : mirrored(link.relation);
        Scope scope{arguments};
        if (relation > Relation::equal || !applies(link, quantity, scope)) continue;
        if (link.other->quantity() && quantity_of(*link.other, scope) == quantity) continue;
        const Number limit = side * extreme(*link.other, side, scope, depth + 1);
        const Number whole = relation == Relation::less ? std::ceil(limit) - 1 : std::floor(limit);
        if (whole < side * best && limit < unbounded) best = side * whole;
    }
    return best;
}

Number Ranges::extreme(const Expression& expression, int side, const Scope& scope,
                       int depth) const {
    if (const std::optional<Number> known = scope.number(expression)) return *known;
    // What holds of every row holds of the first.
    Scope first = scope;
    std::ranges::replace(first.indices, -1, 0);
    if (const auto known = expression.quantity() ? first.number(expression) : std::nullopt)
        return *known;
    const Number endless = Number(side) * unbounded;
    if (depth >= most_propagation_depth) return endless;
    if (expression.quantity())
        return extreme(quantity_of(expression, scope), side, scope.arguments, depth);
    if (expression.kind == Expression::Kind::variable) return side < 0 ? 0 : endless;
    if (expression.operands.size() != 2 || expression.name == "count" || expression.name == "%")
        return endless;
    // Products and powers in constraints are of positive numbers, so they rise with both operands.
    const bool falls = expression.name == "-" || expression.name == "/";
    const Number left = extreme(expression.operands[0], side, scope, depth);
    const Number right = extreme(expression.operands[1], falls ? -side : side, scope, depth);
    const bool is_open = std::abs(left) >= unbounded || std::abs(right) >= unbounded;
    if (is_open && expression.name != "min" && expression.name != "max") return endless;
    const Number result = calculate(expression.name, left, right).value_or(endless);
    return std::isnan(result) ? endless : result;
}

Range Ranges::of(const Quantity& quantity, const Arguments& arguments) const {
    Range range;
    for (const Link& link : links_) {
        Scope scope{arguments};
        if (link.relation != Relation::equal && link.relation != Relation::unequal) continue;
        const auto other =
            applies(link, quantity, scope) ? scope.number(*link.other) : std::nullopt;
        if (!other) continue;
        if (link.relation == Relation::equal)
            return {saturated(*other), saturated(*other), {}, true};
        range.excluded.push_back(saturated(*other));
    }
    range.low = saturated(extreme(quantity, -1, arguments, 0));
    range.high = saturated(extreme(quantity, 1, arguments, 0));
    return range;
}

bool Ranges::varies(const Quantity& quantity) const {
    return std::ranges::any_of(links_, [&](const Link& link) {
        const Expression& path = *link.subject->quantity();
        if (path.number != quantity.parameter || path.level() != quantity.level ||
            link.subject->is_length() != quantity.is_length || path.level() == 0)
            return false;
        return path.operands.back().kind != Expression::Kind::variable ||
               link.other->holds_kind(Expression::Kind::variable) ||
               link.other->mentions(path.number) ||
               std::ranges::count(path.operands, path.operands.back()) > 1;
    });
}

}  // namespace unstuck::functions
