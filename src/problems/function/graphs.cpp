#include "problems/function/graphs.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "problems/function/ranges.hpp"

namespace unstuck::functions {
namespace {

// Union-find.
class Components {
public:
    Components(int parameter, const Arguments& arguments, const Constraints& known) {
        const Ranges ranges(known);
        const Range from = ranges.of({parameter, 2, false, {-1, 0, -1, -1}}, arguments);
        const Range to = ranges.of({parameter, 2, false, {-1, 1, -1, -1}}, arguments);
        first_ = std::min(from.low, to.low);
        // With more nodes than this, there are too few edges anyway.
        count_ = std::clamp<std::int64_t>(std::max(from.high, to.high) - first_ + 1, 1,
                                          std::ssize(arguments[parameter]) + 2);
        parents_.resize(count_);
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    [[nodiscard]] std::int64_t count() const { return count_; }

    // Whether they were apart.
    bool join(std::int64_t one, std::int64_t other) {
        if (!holds(one) || !holds(other) || root(one) == root(other)) return false;
        const std::int64_t lost = root(one);
        parents_[lost] = root(other);
        --count_;
        return true;
    }

    // A node that `node` cannot reach, while there is more than one component.
    std::int64_t apart_from(std::int64_t node) {
        if (!holds(node) || root(node) != root(first_)) return first_;
        while (root(first_ + reached_) == root(first_)) ++reached_;
        return first_ + reached_;
    }

private:
    [[nodiscard]] bool holds(std::int64_t node) const {
        return node >= first_ && node - first_ < std::ssize(parents_);
    }

    std::int64_t root(std::int64_t node) {
        for (node -= first_; parents_[node] != node;)
            node = parents_[node] = parents_[parents_[node]];
        return node;
    }

    std::int64_t first_ = 0;
    std::int64_t count_ = 0;
    std::int64_t reached_ = 0;  // the nodes before this one are joined to the first
    std::vector<std::int64_t> parents_;
};

bool are_edges(const Value& rows) {
    return rows.is_array() && std::ranges::all_of(rows, [](const Value& row) {
               return row.size() >= 2 && row[0].is_number_integer() && row[1].is_number_integer();
           });
}

// Says of each row in turn whether it is a loop, or joins the same nodes as an earlier one.
auto repeat_finder() {
    return [seen = std::set<std::pair<std::int64_t, std::int64_t>>()](const Value& row) mutable {
        const auto one = row[0].get<std::int64_t>();
        const auto other = row[1].get<std::int64_t>();
        return one == other || !seen.emplace(std::min(one, other), std::max(one, other)).second;
    };
}

}  // namespace

bool graph_obeys(const Constraint& constraint, const Arguments& arguments,
                 const Constraints& known) {
    const int parameter = constraint.terms[0].number;
    const Value& rows = arguments[parameter];
    if (!are_edges(rows)) return false;
    if (constraint.kind == Constraint::Kind::simple)
        return std::none_of(rows.begin(), rows.end(), repeat_finder());
    Components components(parameter, arguments, known);
    for (const Value& row : rows) {
        if (!components.join(row[0], row[1]) && constraint.kind == Constraint::Kind::tree)
            return false;
    }
    return components.count() == 1;
}

void mend_graph(const Constraint& constraint, Arguments& arguments, const Constraints& known) {
    const int parameter = constraint.terms[0].number;
    if (!are_edges(arguments[parameter])) return;
    auto& rows = arguments[parameter].get_ref<Value::array_t&>();
    if (constraint.kind == Constraint::Kind::simple) {
        auto is_repeat = repeat_finder();
        std::erase_if(rows, std::ref(is_repeat));
        return;
    }
    Components components(parameter, arguments, known);
    std::int64_t rows_left = std::ssize(rows);
    for (Value& row : rows) {
        --rows_left;
        if (components.join(row[0], row[1]) || rows_left >= components.count() - 1) continue;
        const std::int64_t kept = row[0];
        const std::int64_t other = components.apart_from(kept);
        components.join(kept, other);
        // The lesser first, which suits the statements that care.
        row[0] = std::min(kept, other);
        row[1] = std::max(kept, other);
    }
}

}  // namespace unstuck::functions
