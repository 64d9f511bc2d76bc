// One thing that every legal input obeys, and its line in a file of constraints.
#pragma once

#include <string>
#include <vector>

#include "problems/function/expression.hpp"
#include "problems/function/pattern.hpp"

namespace unstuck::functions {

enum class Relation { less, at_most, equal, unequal, at_least, greater };

struct Constraint {
    enum class Kind {
        chain,      // 1 <= a[i] < n
        one_of,     // hand in "left", "right"
        letters,    // s[i] in a-z
        part_of,    // names[i] in members; also a substring, or some of a list's items
        like,       // times[i] like "{00..23}:{00..59}"
        distinct,   // a list's items, or a string's letters
        sorted,     // in rising order
        words,      // a blank stands only between two other letters
        simple,     // edges: no loop, and no two between the same nodes
        connected,  // edges that join every node from the least to the greatest allowed
        tree,
    };

    Kind kind = Kind::chain;
    std::vector<Expression> terms{};    // the first is the subject
    std::vector<Relation> relations{};  // between each two terms of a chain
    std::vector<Value> choices{};
    std::string letters{};  // in the order of their codes
    std::vector<Pattern> patterns{};
    std::string sentence{};  // of the statement; empty when only the examples suggest it

    [[nodiscard]] bool is_about(Kind wanted, const Expression& subject) const {
        return kind == wanted && terms[0] == subject;
    }
    [[nodiscard]] bool mentions(int parameter) const;
};

using Constraints = std::vector<Constraint>;

Constraint comparison(Expression left, Relation relation, Expression right);
bool satisfies(Number left, Relation relation, Number right);
// The same with its sides exchanged.
Relation mirrored(Relation relation);

// The first that the arguments break; null when they are legal.
const Constraint* first_broken(const Constraints& constraints, const Arguments& arguments);
// Whether every example obeys it. Those that are `known` give the nodes of a graph.
bool examples_obey(const Constraint& constraint, const Statement& statement,
                   const Constraints& known = {});

// All the values of an expression in one input, over the places of its variables.
std::vector<Value> values_of(const Expression& expression, const Arguments& arguments);

// "distinct", "sorted" and so on; empty for the kinds that no single word opens.
std::string_view keyword_of(Constraint::Kind kind);
std::string constraint_text(const Constraint& constraint, const Schema& schema);

}  // namespace unstuck::functions
