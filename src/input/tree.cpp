#include "input/tree.hpp"

#include <algorithm>
#include <map>

namespace unstuck::input {
namespace {

using Span = std::span<const Field>;

std::string without_indices(std::string name) {
    name.erase(std::min(name.find('['), name.size()));
    const std::size_t mark = name.rfind('_');
    if (mark != name.npos && mark > 0 &&
        name.find_first_not_of("{},ijk0123456789", mark + 1) == name.npos)
        name.erase(mark);
    return name;
}

Node value_node(const Field& field) {
    Node node{Node::Kind::value, field};
    node.field.name = without_indices(field.name);
    return node;
}

Node parent_of(Node::Kind kind, std::vector<Node> children) {
    if (children.size() == 1) return std::move(children[0]);
    return {kind, children[0].field, std::move(children)};
}

std::vector<Node> parts_of(Span fields);

// One site alone, over several lines of several values, is a table.
Node values_node(Span fields) {
    std::vector<Node> rows;
    for (auto first = fields.begin(); first != fields.end();) {
        std::vector<Node> row;
        for (const int line = first->line; first != fields.end() && first->line == line; ++first)
            row.push_back(value_node(*first));
        rows.push_back(parent_of(Node::Kind::list, std::move(row)));
    }
    return parent_of(Node::Kind::list, std::move(rows));
}

// A turn starts wherever the loop's first site follows another. A turn is shorter than its loop, so
// the recursion ends.
Node loop_node(Span fields) {
    const int head = fields[0].site;
    if (std::ranges::count(fields, head, &Field::site) == std::ssize(fields))
        return values_node(fields);
    std::vector<Node> turns;
    for (std::size_t first = 0, end = 1; first < fields.size(); first = end++) {
        const auto starts_turn = [&](std::size_t at) {
            return fields[at].site == head &&
                   (fields[at - 1].site != head || fields[at - 1].line != fields[at].line);
        };
        while (end < fields.size() && !starts_turn(end)) ++end;
        turns.push_back(
            parent_of(Node::Kind::record, parts_of(fields.subspan(first, end - first))));
    }
    return parent_of(Node::Kind::list, std::move(turns));
}

// A loop lasts until no site that it has read is read again.
std::vector<Node> parts_of(Span fields) {
    std::map<int, std::size_t> last_reads;
    for (std::size_t at = 0; at < fields.size(); ++at) last_reads[fields[at].site] = at;
    std::vector<Node> parts;
    for (std::size_t first = 0, end = 0; first < fields.size(); first = end) {
        for (std::size_t last = first; end <= last; ++end)
            last = std::max(last, last_reads[fields[end].site]);
        parts.push_back(loop_node(fields.subspan(first, end - first)));
    }
    return parts;
}

void add_values(const Node& node, Fields& fields) {
    if (node.kind == Node::Kind::value) fields.push_back(node.field);
    for (const Node& child : node.children) add_values(child, fields);
}

}  // namespace

Node tree_of(Span fields) { return {.children = parts_of(fields)}; }

Fields fields_of(const Node& node) {
    Fields fields;
    add_values(node, fields);
    return fields;
}

}  // namespace unstuck::input
