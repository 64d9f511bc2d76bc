// The constraints of one problem, while they are being gathered.
#pragma once

#include <string>
#include <vector>

#include "problems/function/constraint.hpp"

namespace unstuck::functions {

struct Knowledge {
    explicit Knowledge(const Statement& source) : statement(source), schema(source) {}

    [[nodiscard]] bool fits_examples(const Constraint& constraint) const {
        return examples_obey(constraint, statement, constraints);
    }
    // Keeps it if every example obeys it, and says whether they do.
    bool keep(Constraint constraint, const std::string& sentence = {});

    // Whether a chain bounds this very term, or one that covers it, from above (side 1) or below.
    [[nodiscard]] bool is_bounded(const Expression& term, int side) const;
    [[nodiscard]] bool are_compared(const Expression& one, const Expression& other) const;
    [[nodiscard]] bool has(Constraint::Kind kind, int parameter) const;

    // Over all examples.
    [[nodiscard]] std::vector<Value> seen(const Expression& term) const;
    // The length that all the lists at this path have; 0 when they differ.
    [[nodiscard]] int common_length(const Expression& path) const;
    [[nodiscard]] Expression strings_of(int parameter) const {
        return path_to(parameter, schema.types[parameter].depth);
    }
    [[nodiscard]] std::string letters_seen(int parameter) const;

    const Statement& statement;
    Schema schema;
    Constraints constraints{};
};

// Sorted, and each once.
template <class Items>
Items as_set(Items items) {
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

}  // namespace unstuck::functions
