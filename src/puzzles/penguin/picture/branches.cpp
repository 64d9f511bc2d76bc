#include "puzzles/penguin/picture/branches.hpp"

#include <algorithm>
#include <string>

#include "base/format.hpp"

namespace unstuck::penguin::picture {
namespace {

int blocks_from(const Outline& outline, int node) {
    const Node& root = outline.nodes()[node];
    int blocks = root.blocks + root.hidden;
    for (const int child : root.children) blocks += blocks_from(outline, child);
    return blocks;
}

Text branch_shape(const Outline& outline, int branch, int support) {
    const int behind = blocks_from(outline, support) - 1;
    const int on_forks = blocks_from(outline, branch) - outline.nodes()[support].distance - behind;
    if (behind > 0 && on_forks > 0)
        return {"ice behind and on a fork", "지지대 뒤와 곁가지에 얼음"};
    if (behind > 0) return {"ice behind the support", "지지대 뒤에 얼음"};
    if (on_forks > 0) return {"ice on a side fork", "곁가지에 얼음"};
    return {"support at the end", "끝에 지지대"};
}

}  // namespace

std::vector<std::vector<Text>> branch_table(const Outline& outline) {
    const std::vector<Node>& nodes = outline.nodes();
    std::vector<std::vector<Text>> table{{{"branch at", "가지의 시작"},
                                          {"blocks", "블록 수"},
                                          {"support", "지지대"},
                                          {"distance", "거리"},
                                          {"shape", "모양"}}};
    for (const int branch : nodes[0].children) {
        const auto support = std::ranges::find(
            outline.supports(), branch, [&](int node) { return outline.path_from(node).back(); });
        const bool has_one = support != outline.supports().end();
        table.push_back({verbatim(std::to_string(nodes[branch].block + 1)),
                         verbatim(with_commas(blocks_from(outline, branch))),
                         verbatim(has_one ? std::to_string(nodes[*support].block + 1) : "-"),
                         verbatim(has_one ? with_commas(nodes[*support].distance) : "-"),
                         has_one ? branch_shape(outline, branch, *support)
                                 : Text{"no support", "지지대 없음"}});
    }
    return table;
}

Text sum_text(const Ice& ice, const Outline& outline) {
    const int first = outline.nodes()[outline.supports()[0]].distance;
    const int second = outline.nodes()[outline.supports()[1]].distance;
    return verbatim(formatted("N - 1 - d1 - d2 = {} - 1 - {} - {} = {}", ice.blocks(), first,
                              second, ice.blocks() - 1 - first - second));
}

}  // namespace unstuck::penguin::picture
