#include <bits/stdc++.h>
using namespace std;

int N, S, P;
vector<int> adj[328001], depths;

void dfs(int v, int from, int d) {
    if (v <= S) depths.push_back(d);
    for (int u : adj[v])
        if (u != from) dfs(u, v, d + 1);
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> N >> S >> P;
    for (int a, b; cin >> a >> b;) adj[a].push_back(b), adj[b].push_back(a);
    dfs(P, 0, 0);
    sort(depths.begin(), depths.end());
    cout << N - 1 - depths[0] - depths[1] << '\n';
}
