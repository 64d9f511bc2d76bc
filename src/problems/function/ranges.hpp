// The values that one number of an input may take, given those that are already chosen. This is
// bounds propagation: a term that has no value yet counts as its own range.
#pragma once

#include <cstdint>
#include <vector>

#include "problems/function/constraint.hpp"

namespace unstuck::functions {

// A scalar, a letter or a length. An open index stands for any place.
struct Quantity {
    int parameter = 0;
    int level = 0;
    bool is_length = false;
    Indices indices = open_indices;

    bool operator==(const Quantity&) const = default;
};

// Beyond any constraint, and still safe to add to.
inline constexpr std::int64_t unbounded = 4'000'000'000'000'000'000;

struct Range {
    std::int64_t low = -unbounded;
    std::int64_t high = unbounded;
    std::vector<std::int64_t> excluded{};
    bool is_pinned = false;  // by an equation
};

// Whether `path` names that place. If so, its variables are bound in `scope`.
bool names_place(const Expression& path, const Quantity& place, Scope& scope);

// For a path, or the length of one.
Quantity quantity_of(const Expression& term, const Scope& scope);

class Ranges {
public:
    // It points into the constraints.
    explicit Ranges(const Constraints& constraints);

    // No legal completion of `arguments` has a value outside it, but for the case that a list which
    // bounds it stays empty.
    [[nodiscard]] Range of(const Quantity& quantity, const Arguments& arguments) const;
    // Whether the range may differ from one item of its list to the next.
    [[nodiscard]] bool varies(const Quantity& quantity) const;

private:
    // `subject relation other`, where the subject is a path or the length of one.
    struct Link {
        const Expression* subject;
        Relation relation;
        const Expression* other;
    };

    // `side` is 1 for the greatest value, and -1 for the least.
    [[nodiscard]] Number extreme(const Quantity& quantity, int side, const Arguments& arguments,
                                 int depth) const;
    [[nodiscard]] Number extreme(const Expression& expression, int side, const Scope& scope,
                                 int depth) const;
    static bool applies(const Link& link, const Quantity& quantity, Scope& scope);

    std::vector<Link> links_;
};

}  // namespace unstuck::functions
