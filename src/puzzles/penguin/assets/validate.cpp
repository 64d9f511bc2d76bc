#include <algorithm>
#include <numeric>
#include <vector>

#include "export/assets/strict_input.hpp"

namespace {

// Union-find in which a group's lowest block leads it: its support, if it has one.
int leader_of(std::vector<int>& leader, int block) {
    while (leader[block] != block) block = leader[block] = leader[leader[block]];
    return block;
}

}  // namespace

int main() {
    const int blocks = read_number(3, 328000, ' ');
    const int supports = read_number(2, blocks - 1, ' ');
    const int penguin = read_number(supports + 1, blocks, '\n');
    std::vector<int> whole(blocks + 1);
    std::iota(whole.begin(), whole.end(), 0);
    std::vector<int> branch = whole;
    for (int link = 1; link < blocks; ++link) {
        const int first = read_number(1, blocks, ' ');
        const int second = read_number(1, blocks, '\n');
        require(leader_of(whole, first) != leader_of(whole, second), "the links are no tree");
        whole[leader_of(whole, first)] = leader_of(whole, second);
        if (first == penguin || second == penguin) continue;
        const auto [low, high] = std::minmax({leader_of(branch, first), leader_of(branch, second)});
        require(high > supports, "two supports in one branch");
        branch[high] = low;
    }
    return accept_at_end();
}
