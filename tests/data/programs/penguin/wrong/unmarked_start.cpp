// Wrong: the penguin's block is not marked before the walk.
#include <algorithm>
#include <iostream>
#include <vector>

std::vector<int> edges[330000], found;
bool seen[330000];
int blocks, supports, penguin;

void explore(int here, int depth) {
    if (here <= supports) found.push_back(depth);
    for (int there : edges[here]) {
        if (seen[there]) continue;
        seen[there] = true;
        explore(there, depth + 1);
    }
}

int main() {
    std::cin >> blocks >> supports >> penguin;
    for (int x, y; std::cin >> x >> y;) {
        edges[x].push_back(y);
        edges[y].push_back(x);
    }
    explore(penguin, 0);
    std::sort(found.begin(), found.end());
    std::cout << blocks - found[0] - found[1] - 1;
}
