/* Wrong: a play in which the held egg has nothing to hit is never counted. */
#include <stdio.h>

struct { int s, w; } e[8];
int n, ans;

void f(int k, int cnt) {
    if (k == n) {
        if (cnt > ans) ans = cnt;
    } else if (e[k].s <= 0) {
        f(k + 1, cnt);
    } else {
        for (int i = 0; i < n; i++) {
            if (i == k || e[i].s <= 0) continue;
            e[i].s -= e[k].w, e[k].s -= e[i].w;
            f(k + 1, cnt + (e[i].s <= 0) + (e[k].s <= 0));
            e[i].s += e[k].w, e[k].s += e[i].w;
        }
    }
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d", &e[i].s, &e[i].w);
    f(0, 0);
    printf("%d\n", ans);
}
