#include "problems/function/form.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

namespace unstuck::functions {
namespace {

// The first few letters should differ in kind, since tiny inputs have no others: a, A, 0, blank, b.
std::string alphabet_for(int parameter, const Constraints& constraints) {
    std::string letters = "abcdefghijklmnopqrstuvwxyz";
    for (const Constraint& constraint : constraints) {
        if (constraint.kind == Constraint::Kind::letters && constraint.mentions(parameter) &&
            constraint.terms[0].operands.back().kind == Expression::Kind::variable)
            letters = constraint.letters;
    }
    std::array<int, 4> counts{};
    std::vector<std::tuple<int, int, char>> ranked;
    for (const char letter : letters) {
        const int code = letter & 0xFF;
        const int kind = std::islower(code) != 0   ? 0
                         : std::isupper(code) != 0 ? 1
                         : std::isdigit(code) != 0 ? 2
                                                   : 3;
        ranked.emplace_back(counts[kind]++, kind, letter);
    }
    std::ranges::sort(ranked);
    for (std::size_t at = 0; at < ranked.size(); ++at) letters[at] = std::get<char>(ranked[at]);
    return letters;
}

// Whether `constraint` needs `earlier` to be drawn before `later`.
bool needs_first(const Constraint& constraint, int earlier, int later, const Schema& schema) {
    if (constraint.kind == Constraint::Kind::part_of)
        return constraint.terms[0].mentions(later) && constraint.terms[1].mentions(earlier);
    for (const Pattern& pattern : constraint.patterns) {
        if (constraint.mentions(later) &&
            std::ranges::count(pattern.pieces, earlier, &Piece::list) > 0)
            return true;
    }
    for (std::size_t at = 0; at < 2 * constraint.relations.size(); ++at) {
        const Expression& own = constraint.terms[at / 2 + at % 2];
        const Expression& other = constraint.terms[at / 2 + 1 - at % 2];
        const bool is_subject = own.quantity() != nullptr || (own.name == "sum" && at == 0);
        if (!is_subject || !own.mentions(later) || !other.mentions(earlier)) continue;
        // A size comes before what it bounds.
        const Relation relation =
            at % 2 == 0 ? constraint.relations[at / 2] : mirrored(constraint.relations[at / 2]);
        if (relation == Relation::equal)
            return schema.levels(earlier) == 0 && schema.levels(later) > 0;
        if (relation < Relation::equal) return true;
    }
    return false;
}

}  // namespace

Form::Form(Constraints given, Schema parameters)
    : constraints(std::move(given)), schema(std::move(parameters)), ranges(constraints) {
    std::vector<int> waiting;
    for (int parameter = 0; parameter < schema.size(); ++parameter) {
        waiting.push_back(parameter);
        alphabets.push_back(alphabet_for(parameter, constraints));
    }
    const auto is_ready = [&](int later) {
        return std::ranges::none_of(waiting, [&](int earlier) {
            return later != earlier && std::ranges::any_of(constraints, [&](auto& constraint) {
                       return needs_first(constraint, earlier, later, schema);
                   });
        });
    };
    while (!waiting.empty()) {
        auto ready = std::ranges::find_if(waiting, is_ready);
        if (ready == waiting.end()) ready = waiting.begin();
        order.push_back(*ready);
        waiting.erase(ready);
    }
    for (const Constraint& constraint : constraints) {
        using enum Constraint::Kind;
        if (constraint.kind == one_of || constraint.kind == like || constraint.kind == part_of)
            sources.push_back(&constraint);
        if (constraint.kind != like) unsure.push_back(constraint);
    }
}

}  // namespace unstuck::functions
