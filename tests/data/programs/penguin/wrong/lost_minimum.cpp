// Wrong: a new nearest support overwrites the old one instead of moving it to second place.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, s, p;
    cin >> n >> s >> p;
    vector<basic_string<int>> link(n + 1);
    for (int i = 1, u, v; i < n; i++) cin >> u >> v, link[u] += v, link[v] += u;
    vector<int> level(n + 1);
    queue<int> q({p});
    for (; !q.empty(); q.pop())
        for (int v : link[q.front()])
            if (v != p && !level[v]) level[v] = level[q.front()] + 1, q.push(v);
    auto [lo, hi] = minmax({level[1], level[2]});
    for (int i = 3; i <= s; i++) {
        if (level[i] < lo) lo = level[i];
        else if (level[i] < hi) hi = level[i];
    }
    cout << n - lo - hi - 1;
}
