#include <stdio.h>

int n, m, h, bar[32][12];

int straight(void) {
    for (int start = 1; start <= n; start++) {
        int x = start;
        for (int y = 1; y <= h; y++) x += bar[y][x] - bar[y][x - 1];
        if (x != start) return 0;
    }
    return 1;
}

int fix(int from, int left) {
    if (!left) return straight();
    for (int cell = from; cell < h * (n - 1); cell++) {
        int *p = &bar[cell / (n - 1) + 1][cell % (n - 1) + 1];
        if (p[-1] || p[0] || p[1]) continue;
        *p = 1;
        if (fix(cell + 1, left - 1)) return 1;
        *p = 0;
    }
    return 0;
}

int main(void) {
    scanf("%d %d %d", &n, &m, &h);
    for (int a, b; m-- && scanf("%d %d", &a, &b);) bar[a][b] = 1;
    int k = 0;
    while (k <= 3 && !fix(0, k)) k++;
    printf("%d\n", k > 3 ? -1 : k);
}
