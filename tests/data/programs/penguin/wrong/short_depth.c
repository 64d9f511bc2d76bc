/* Wrong: a depth is kept in 16 bits. */
#include <stdio.h>

int n, s, p, start[328002], link[656004], end[656004];
int best[2] = {1 << 29, 1 << 29};

void down(int edge, unsigned short depth) {
    int v = end[edge];
    if (v <= s && depth < best[0]) best[1] = best[0], best[0] = depth;
    else if (v <= s && depth < best[1]) best[1] = depth;
    for (int e = start[v]; e; e = link[e])
        if (e != (edge ^ 1)) down(e, depth + 1);
}

int main(void) {
    scanf("%d%d%d", &n, &s, &p);
    for (int e = 2; e < 2 * n; e++) scanf("%d", &end[e]);
    for (int e = 2; e < 2 * n; e++) link[e] = start[end[e ^ 1]], start[end[e ^ 1]] = e;
    end[0] = p;
    down(0, 0);
    printf("%d\n", n - 1 - best[0] - best[1]);
}
