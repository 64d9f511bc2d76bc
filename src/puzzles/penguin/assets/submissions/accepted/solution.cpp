// The ice-breaking penguin. The paths to its two nearest supports must stay, and every other block
// can be broken from the outside in: the answer is N - 1 - d1 - d2.
// A queue, not recursion, finds the distances: the tree can be 328,000 blocks deep.
#include <cstddef>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int blocks = 0;
    int supports = 0;
    int penguin = 0;
    std::cin >> blocks >> supports >> penguin;
    std::vector<std::vector<int>> neighbours(blocks + 1);
    for (int link = 1, first = 0, second = 0; link < blocks; ++link) {
        std::cin >> first >> second;
        neighbours[first].push_back(second);
        neighbours[second].push_back(first);
    }

    // Blocks leave the queue in order of distance, so the first two supports are the nearest.
    std::vector<int> distance(blocks + 1, -1);
    std::vector<int> queue{penguin};
    distance[penguin] = 0;
    int answer = blocks - 1;
    for (std::size_t head = 0, found = 0; found < 2; ++head) {
        const int block = queue[head];
        if (block <= supports) {
            answer -= distance[block];
            ++found;
        }
        for (const int next : neighbours[block]) {
            if (distance[next] >= 0) continue;
            distance[next] = distance[block] + 1;
            queue.push_back(next);
        }
    }
    std::cout << answer << '\n';
}
