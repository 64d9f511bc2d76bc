#include "puzzles/penguin/picture/walk.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/format.hpp"
#include "puzzles/penguin/picture/branches.hpp"
#include "puzzles/penguin/picture/painter.hpp"

namespace unstuck::penguin::picture {
namespace {

Text arrival_text(const Node& node) {
    if (node.parent < 0) return say("Start at block {0}", "{0}번 블록에서 출발", node.block + 1);
    if (node.is_run()) {
        return say("Walk along {0} blocks, to distance {1}", "블록 {0}개를 지나 거리 {1}까지",
                   with_commas(node.blocks), with_commas(node.distance + node.blocks - 1));
    }
    return say("Block {0}, at distance {1}", "{0}번 블록, 거리 {1}", node.block + 1,
               with_commas(node.distance));
}

class Walker {
public:
    explicit Walker(const Outline& outline)
        : outline_(outline), states_(outline.nodes().size(), {.measured = false}) {}

    SearchView walk(const Text& sum) {
        visit(0);
        for (const int support : {outline_.supports()[0], outline_.supports()[1]}) {
            for (const int node : outline_.path_from(support)) states_[node].link = Ink::good;
        }
        add_frame(
            say("The walk is over. With N blocks, the two smallest distances d1 and d2 give {0}.",
                "탐색이 끝났습니다. 블록 수 N과 가장 작은 두 거리 d1, d2로 계산합니다: {0}.", sum),
            Ink::good, 0);
        return std::move(view_);
    }

private:
    void visit(int index) {
        const Node& node = outline_.nodes()[index];
        const int call = static_cast<int>(view_.calls.size());
        const Text finding = examine(node);
        const Ink ink = node.is_support ? Ink::good : Ink::plain;
        states_[index] = {.link = Ink::accent};
        view_.calls.push_back({node.level, arrival_text(node), finding, ink});
        add_frame(arrival_text(node) + verbatim(". ") + finding, ink, call);
        if (!node.is_support) go_on_from(node, call);
        states_[index].link = Ink::plain;
    }

    void go_on_from(const Node& node, int call) {
        for (const int child : node.children) {
            visit(child);
            if (child == node.children.back()) break;
            add_frame(say("Back to block {0}, to try the next way.",
                          "{0}번 블록으로 돌아와 다음 길로 갑니다.", node.block + 1),
                      Ink::faint, call);
        }
        if (node.hidden == 0) return;
        const Text rest = say("Left out: {0} from here, with no nearer support",
                              "생략: 여기에 달린 블록 {1}개(더 가까운 지지대 없음)",
                              counted(node.hidden, "more block"), with_commas(node.hidden));
        add_frame(rest + verbatim("."), Ink::faint, static_cast<int>(view_.calls.size()));
        view_.calls.push_back({node.level + 1, rest, {}, Ink::faint});
    }

    Text examine(const Node& node) {
        if (!node.is_support) {
            const bool ends = node.children.empty() && node.hidden == 0;
            return ends ? Text{"A dead end.", "막다른 곳입니다."} : Text{};
        }
        distances_.insert(std::ranges::upper_bound(distances_, node.distance), node.distance);
        std::string smallest = with_commas(distances_[0]);
        if (distances_.size() > 1) smallest += "; " + with_commas(distances_[1]);
        return say(
            "A support, and a branch has only one. Smallest so far: {0}.",
            "지지대입니다. 가지마다 하나뿐이니 더 가지 않습니다. 지금까지 가장 작은 거리: {0}.",
            smallest);
    }

    void add_frame(Text caption, Ink ink, int call) {
        view_.frames.push_back({std::move(caption), draw_ice(outline_, states_), ink, call});
    }

    const Outline& outline_;
    std::vector<NodeState> states_;
    std::vector<int> distances_;  // in order
    SearchView view_{{"The search", "탐색 과정"}};
};

}  // namespace

SearchView walk_view(const Ice& ice, const Outline& outline) {
    return Walker(outline).walk(sum_text(ice, outline));
}

}  // namespace unstuck::penguin::picture
