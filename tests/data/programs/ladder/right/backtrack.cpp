#include <iostream>
using namespace std;

int N, M, H, best = 4;
bool rung[31][11];

bool solved() {
    for (int i = 1; i < N; ++i) {
        int at = i;
        for (int r = 1; r <= H; ++r) {
            if (rung[r][at]) ++at;
            else if (rung[r][at - 1]) --at;
        }
        if (at != i) return false;
    }
    return true;
}

void dfs(int row, int col, int used) {
    if (solved()) best = min(best, used);
    if (used + 1 >= best) return;
    for (int r = row; r <= H; ++r, col = 1)
        for (int c = col; c < N; ++c) {
            if (rung[r][c - 1] || rung[r][c] || rung[r][c + 1]) continue;
            rung[r][c] = true;
            dfs(r, c + 2, used + 1);
            rung[r][c] = false;
        }
}

int main() {
    cin >> N >> M >> H;
    for (int i = 0, a, b; i < M; ++i) cin >> a >> b, rung[a][b] = true;
    dfs(1, 1, 0);
    cout << (best == 4 ? -1 : best) << endl;
}
