// Too slow: tries each set of places in every order, and follows every token to the end.
#include <bits/stdc++.h>
using namespace std;

int n, m, h, ans = 4;
vector<vector<int>> board(32, vector<int>(12));

void dfs(int cnt) {
    vector<int> result(n + 1);
    iota(result.begin(), result.end(), 0);
    for (int i = 1; i <= h; i++)
        for (int j = 1; j < n; j++)
            if (board[i][j]) swap(result[j], result[j + 1]);
    if (is_sorted(result.begin(), result.end())) ans = min(ans, cnt);
    if (cnt == 3) return;
    for (int i = 1; i <= h; i++)
        for (int j = 1; j < n; j++)
            if (!board[i][j] && !board[i][j - 1] && !board[i][j + 1])
                board[i][j] = 1, dfs(cnt + 1), board[i][j] = 0;
}

int main() {
    cin >> n >> m >> h;
    for (int i, j; cin >> i >> j;) board[i][j] = 1;
    dfs(0);
    cout << (ans > 3 ? -1 : ans);
}
