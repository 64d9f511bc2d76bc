// Counts from 1 in a padded grid, and keeps the best found so far.
#include <stdio.h>
int n, m, h, best = 4, rung[32][12];
int is_right() {
    for (int start = 1; start <= n; start++) {
        int line = start;
        for (int row = 1; row <= h; row++) {
            if (rung[row][line]) line++;
            else if (rung[row][line - 1]) line--;
        }
        if (line != start) return 0;
    }
    return 1;
}
void search(int from, int added) {
    if (added >= best) return;
    if (is_right()) {
        best = added;
        return;
    }
    if (added == 3) return;
    for (int row = from; row <= h; row++) {
        for (int line = 1; line < n; line++) {
            if (rung[row][line] || rung[row][line - 1] || rung[row][line + 1]) continue;
            rung[row][line] = 1;
            search(row, added + 1);
            rung[row][line] = 0;
        }
    }
}
int main() {
    scanf("%d %d %d", &n, &m, &h);
    for (int i = 0; i < m; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        rung[a][b] = 1;
    }
    search(1, 0);
    printf("%d\n", best > 3 ? -1 : best);
}
