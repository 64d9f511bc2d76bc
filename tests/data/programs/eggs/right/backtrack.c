#include <stdio.h>

int n, s[8], w[8];

int play(int i) {
    int best = -1;
    if (i == n) {
        int broken = 0;
        for (int j = 0; j < n; j++) broken += s[j] <= 0;
        return broken;
    }
    for (int j = 0; j < n && s[i] > 0; j++) {
        if (j == i || s[j] <= 0) continue;
        s[i] -= w[j], s[j] -= w[i];
        int got = play(i + 1);
        if (got > best) best = got;
        s[i] += w[j], s[j] += w[i];
    }
    return best < 0 ? play(i + 1) : best;
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d", s + i, w + i);
    printf("%d\n", play(0));
}
