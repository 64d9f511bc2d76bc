/* Wrong: the search starts after cell 0 instead of at it. */
#include <stdio.h>

int w, m, h, least = 4;
char g[400];

void visit(int last, int used) {
    int good = 1;
    for (int t = 0; t < w && good; t++) {
        int x = t;
        for (int y = 0; y < h; y++) x += g[y * w + x + 1] - g[y * w + x];
        good = x == t;
    }
    if (good && used < least) least = used;
    for (int i = last + 1; i < w * h && used + 1 < least; i++) {
        if (i % w == w - 1 || g[i] || g[i + 1] || g[i + 2]) continue;
        g[i + 1] = 1;
        visit(i, used + 1);
        g[i + 1] = 0;
    }
}

int main(void) {
    scanf("%d%d%d", &w, &m, &h);
    for (int y, x; scanf("%d%d", &y, &x) == 2;) g[(y - 1) * w + x] = 1;
    visit(0, 0);
    printf("%d\n", least < 4 ? least : -1);
}
