// An input as a tree of named values.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "input/assets/protocol.hpp"

namespace unstuck::input {

using Fields = std::vector<Field>;

struct Node {
    enum class Kind {
        value,
        list,    // the turns of one loop: items, rows or cases
        record,  // what one turn reads, or the whole input
    };

    Kind kind = Kind::record;
    Field field{};  // a value's own; for the others, that of their first value
    std::vector<Node> children{};
};

// A record. A site that is read again starts the next turn of a loop, so a loop that runs once does
// not show. Names lose their indices: "a[3]" and "a_i" become "a".
Node tree_of(std::span<const Field> fields);
// Its values, in order.
Fields fields_of(const Node& node);

}  // namespace unstuck::input
