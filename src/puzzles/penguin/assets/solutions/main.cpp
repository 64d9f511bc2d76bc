// The ice-breaking penguin. The paths to its two nearest supports must stay, and every other block
// can be broken from the outside in: the answer is N - 1 - d1 - d2.
// Nothing recurses, as the tree can be 328,000 blocks deep.
// 얼음깨기 펭귄: 가장 가까운 두 지지대까지의 경로만 남기면 나머지는 바깥쪽부터 모두 깰 수 있다.
// 답은 N - 1 - d1 - d2이다. 트리의 깊이가 328,000에 이를 수 있어서 재귀는 쓰지 않는다.
#include <algorithm>
#include <iostream>
#include <vector>

struct Block {
    int links = 0;
    // Their XOR: when one link is left, this is the block at its other end.
    // 이웃 번호들의 XOR. 연결이 하나만 남으면 그 이웃의 번호가 된다.
    int neighbours = 0;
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
    // 펭귄만 남을 때까지 리프를 떼어 낸다. 리프의 마지막 연결은 펭귄 쪽을 향한다.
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
    // 한 가지에 지지대는 하나뿐이라 경로가 겹치지 않으므로 모두 합쳐 N걸음 이하다.
    std::vector<int> distances;
    for (int support = 1; support <= supports; ++support) {
        int distance = 0;
        for (int block = support; block != penguin; block = ice[block].neighbours) ++distance;
        distances.push_back(distance);
    }
    std::partial_sort(distances.begin(), distances.begin() + 2, distances.end());
    std::cout << blocks - 1 - distances[0] - distances[1] << '\n';
}
