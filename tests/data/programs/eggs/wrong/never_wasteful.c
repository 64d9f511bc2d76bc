/* Wrong: never breaks the held egg on a target that survives, if it has another choice. */
#include <stdio.h>

int n, d[9], w[9], top;

void step(int h, int dead) {
    int tried = 0;
    if (dead > top) top = dead;
    if (h > n) return;
    for (int desperate = 0; desperate < 2 && !tried && d[h] > 0; desperate++)
        for (int t = 1; t <= n; t++) {
            if (t == h || d[t] < 1 || (!desperate && d[h] <= w[t] && d[t] > w[h])) continue;
            tried = 1;
            d[h] -= w[t];
            d[t] -= w[h];
            step(h + 1, dead + (d[h] < 1) + (d[t] < 1));
            d[t] += w[h];
            d[h] += w[t];
        }
    if (!tried) step(h + 1, dead);
}

int main(void) {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d%d", d + i, w + i);
    step(1, 0);
    printf("%d", top);
}
