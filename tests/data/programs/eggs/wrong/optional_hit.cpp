// Wrong: every egg may skip its turn.
#include <algorithm>
#include <cstdio>

int n, hp[8], kg[8];

int solve(int cur) {
    if (cur == n) return std::count_if(hp, hp + n, [](int x) { return x <= 0; });
    int res = solve(cur + 1);
    if (hp[cur] <= 0) return res;
    for (int t = 0; t < n; t++) {
        if (t == cur || hp[t] <= 0) continue;
        hp[t] -= kg[cur], hp[cur] -= kg[t];
        res = std::max(res, solve(cur + 1));
        hp[t] += kg[cur], hp[cur] += kg[t];
    }
    return res;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d%d", &hp[i], &kg[i]);
    printf("%d", solve(0));
}
