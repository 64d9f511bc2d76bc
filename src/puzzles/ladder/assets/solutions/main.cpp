// Ladder fixing. Name each path of the given ladder after its token. A free place lies between two
// paths, and a rung there swaps the tokens on them. A swap splits one cycle of the permutation or
// joins two, so at least N - cycles rungs are needed: that bound cuts off nearly every branch.
// 사다리 조작: 주어진 사다리의 경로마다 출발 번호를 붙인다. 빈자리는 두 경로 사이에 있고, 거기에
// 가로선을 놓으면 두 경로가 맞바뀐다. 그때마다 순열의 사이클 하나가 나뉘거나 둘이 합쳐지므로
// 적어도 N - (사이클 수)개가 필요하다. 이 하한으로 거의 모든 가지를 쳐 낸다.
#include <cstddef>
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

namespace {

struct Place {
    int row;
    int line;
    int left_path;
    int right_path;
};

// The free ones, in reading order.
// 빈자리들. 위에서 아래로, 왼쪽에서 오른쪽으로.
std::vector<Place> places;
// For the token now on each path, the path that ends on its line.
// 지금 각 경로를 타고 있는 번호가 제자리에 가려면 타야 하는 경로.
std::vector<int> wanted;

int fewest_swaps() {
    const int lines = static_cast<int>(wanted.size());
    int cycles = 0;
    unsigned seen = 0;
    for (int start = 0; start < lines; ++start) {
        if ((seen >> start & 1U) == 0) ++cycles;
        for (int path = start; (seen >> path & 1U) == 0; path = wanted[path]) seen |= 1U << path;
    }
    return lines - cycles;
}

// Can `left` more rungs, at places[first] or later, finish the ladder?
// places[first]부터 가로선을 left개 더 놓아 사다리를 완성할 수 있는가?
bool can_finish(std::size_t first, int left) {
    const int needed = fewest_swaps();
    if (needed == 0 || needed > left) return needed == 0;
    for (std::size_t at = first; at < places.size(); ++at) {
        const Place& place = places[at];
        const bool touches_next = at + 1 < places.size() && places[at + 1].row == place.row &&
                                  places[at + 1].line == place.line + 1;
        std::swap(wanted[place.left_path], wanted[place.right_path]);
        const bool finished = can_finish(at + (touches_next ? 2 : 1), left - 1);
        std::swap(wanted[place.left_path], wanted[place.right_path]);
        if (finished) return true;
    }
    return false;
}

}  // namespace

int main() {
    int lines = 0;
    int rungs = 0;
    int rows = 0;
    std::cin >> lines >> rungs >> rows;
    // has_rung[row][line + 1], so that both neighbours of every place exist.
    // 어느 자리든 양옆을 볼 수 있도록 has_rung[row][line + 1]에 적는다.
    std::vector<std::vector<bool>> has_rung(rows, std::vector<bool>(lines + 1));
    for (int row = 0, line = 0; rungs > 0 && std::cin >> row >> line; --rungs) {
        has_rung[row - 1][line] = true;
    }

    std::vector<int> path_on(lines);
    std::iota(path_on.begin(), path_on.end(), 0);
    for (int row = 0; row < rows; ++row) {
        for (int line = 0; line + 1 < lines; ++line) {
            if (has_rung[row][line + 1]) {
                std::swap(path_on[line], path_on[line + 1]);
            } else if (!has_rung[row][line] && !has_rung[row][line + 2]) {
                places.push_back({row, line, path_on[line], path_on[line + 1]});
            }
        }
    }
    wanted = path_on;

    int added = fewest_swaps();
    // Every swap flips the parity.
    // 가로선 하나마다 홀짝이 바뀐다.
    while (added <= 3 && !can_finish(0, added)) added += 2;
    std::cout << (added <= 3 ? added : -1) << '\n';
}
