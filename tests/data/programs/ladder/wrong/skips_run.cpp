// Wrong: skips the rows below a tried place, ignoring the rungs of the gap to its right.
#include <bits/stdc++.h>
using namespace std;

int cols, rows;
bitset<12> line[33];

bool unchanged() {
    string order = "0123456789A";
    for (int y = 1; y <= rows; y++)
        for (int x = 1; x < cols; x++)
            if (line[y][x]) swap(order[x], order[x + 1]);
    return is_sorted(order.begin(), order.end());
}

bool attempt(int todo) {
    if (!todo) return unchanged();
    for (int x = 1; x < cols; x++)
        for (int y = 1; y <= rows; y++) {
            if (line[y][x - 1] || line[y][x] || line[y][x + 1]) continue;
            line[y].set(x);
            if (attempt(todo - 1)) return true;
            line[y].reset(x);
            while (y < rows && !line[y][x] && !line[y][x - 1]) y++;
        }
    return false;
}

int main() {
    int y, x, todo = 0;
    cin >> cols >> y >> rows;
    while (cin >> y >> x) line[y].set(x);
    while (todo < 4 && !attempt(todo)) todo++;
    cout << (todo == 4 ? -1 : todo) << "\n";
}
