// Too slow: a whole search from every support.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, s, p;
    scanf("%d %d %d", &n, &s, &p);
    vector<vector<int>> g(n + 1);
    for (int a, b; scanf("%d %d", &a, &b) == 2;) g[a].push_back(b), g[b].push_back(a);
    multiset<int> all;
    for (int start = 1; start <= s; start++) {
        vector<int> d(n + 1, -1), q{start};
        d[start] = 0;
        for (size_t i = 0; d[p] < 0; i++)
            for (int u : g[q[i]])
                if (d[u] < 0) d[u] = d[q[i]] + 1, q.push_back(u);
        all.insert(d[p]);
    }
    printf("%d\n", n - 1 - *all.begin() - *next(all.begin()));
}
