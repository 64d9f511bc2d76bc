// The ice-breaking penguin. The paths to its two nearest supports must stay, and every other block
// can be broken from the outside in: the answer is N - 1 - d1 - d2.
// Nothing recurses, as the tree can be 328,000 blocks deep.
#include <algorithm>
#include <iostream>
#include <vector>

struct Block {
    int links = 0;
    int neighbours = 0;  // their XOR: when one link is left, this is the block at its other end
};

int main() {
    std::ios::sync_with_stdio(false);
    int blocks = 0;
    int supports = 0;
    int penguin = 0;
    std::cin >> blocks >> supports >> penguin;
    std::vector<Block> ice(blocks + 1);
    for (int link = 1, first = 0, second = 0; link < blocks; ++link) {
        std::cin >> first >> second;
        ++ice[first].links;
        ++ice[second].links;
        ice[first].neighbours ^= second;
        ice[second].neighbours ^= first;
    }

    // Peel off leaves until only the penguin is left. A leaf's last link leads towards the penguin.
    for (int start = 1; start <= blocks; ++start) {
        for (int leaf = start; leaf != penguin && ice[leaf].links == 1;) {
            const int inner = ice[leaf].neighbours;
            ice[leaf].links = 0;
            --ice[inner].links;
            ice[inner].neighbours ^= leaf;
            leaf = inner;
        }
    }

    // No branch holds two supports, so these walks share no block and take N steps at most.
    std::vector<int> distances;
    for (int support = 1; support <= supports; ++support) {
        int distance = 0;
        for (int block = support; block != penguin; block = ice[block].neighbours) ++distance;
        distances.push_back(distance);
    }
    std::partial_sort(distances.begin(), distances.begin() + 2, distances.end());
    std::cout << blocks - 1 - distances[0] - distances[1] << '\n';
}
