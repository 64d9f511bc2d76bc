#include "puzzles/penguin/rules/link_fault.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

#include "base/format.hpp"

namespace unstuck::penguin {
namespace {

// Union-find in which a group's lowest block leads it: its support, if it has one.
class Groups {
public:
    explicit Groups(int blocks) : leader_(blocks) { std::iota(leader_.begin(), leader_.end(), 0); }

    // Returns the two leaders from before, the lower first.
    Link join(Link link) {
        const auto [low, high] = std::minmax({find(link.first), find(link.second)});
        leader_[high] = low;
        return {low, high};
    }

private:
    int find(int block) {
        while (leader_[block] != block) block = leader_[block] = leader_[leader_[block]];
        return block;
    }

    std::vector<int> leader_;
};

Text loop_cause(Link link) {
    if (link.first == link.second) {
        return say("the links are no tree: block {0} is linked to itself",
                   "트리가 아닙니다: {0}번 블록이 자기 자신과 연결되어 있습니다", link.first + 1);
    }
    return say(
        "the links are no tree: blocks {0} and {1} are already connected, so this link "
        "repeats one or closes a cycle",
        "트리가 아닙니다: {0}번과 {1}번 블록은 이미 이어져 있어 중복이거나 사이클이 생깁니다",
        link.first + 1, link.second + 1);
}

}  // namespace

LinkFault find_link_fault(int blocks, int supports, int penguin,
                          const std::function<Link()>& next_link) {
    Groups connected(blocks);
    Groups branches(blocks);
    std::optional<LinkFault> shared_branch;
    for (int index = 0; index + 1 < blocks; ++index) {
        const Link link = next_link();
        const Link joined = connected.join(link);
        if (joined.first == joined.second) return {index, loop_cause(link)};
        if (shared_branch || link.first == penguin || link.second == penguin) continue;
        const auto [low, high] = branches.join(link);
        if (high >= supports) continue;
        shared_branch = {index,
                         say("supports {0} and {1} are in one branch: they are connected "
                             "without the penguin's block",
                             "{0}번과 {1}번 지지대가 한 가지에 있습니다: 펭귄의 블록을 거치지 "
                             "않고 이어집니다",
                             low + 1, high + 1)};
    }
    // N - 1 links without a loop are a tree, so only this fault is left.
    return shared_branch.value();
}

}  // namespace unstuck::penguin
