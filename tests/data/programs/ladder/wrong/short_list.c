/* Wrong: the list of open places stops at 200, though a board can have 270. */
#include <stdio.h>

int n, m, h, count;
char cell[32][12], *open_place[200];

int done(void) {
    for (int first = n; first > 1; first--) {
        int now = first;
        for (int r = 1; r <= h; r++) now += cell[r][now] - cell[r][now - 1];
        if (now != first) return 0;
    }
    return 1;
}

int choose(int i, int k) {
    int found = k == 0 && done();
    for (; k > 0 && i < count && !found; i++) {
        if (open_place[i][-1]) continue;
        *open_place[i] = 1;
        found = choose(i + 1, k - 1);
        *open_place[i] = 0;
    }
    return found;
}

int main(void) {
    int r, c;
    scanf("%d %d %d", &n, &m, &h);
    while (scanf("%d %d", &r, &c) == 2) cell[r][c] = 1;
    for (r = 1; r <= h; r++)
        for (c = 1; c < n && count < 200; c++)
            if (!(cell[r][c - 1] | cell[r][c] | cell[r][c + 1])) open_place[count++] = &cell[r][c];
    printf("%d\n", choose(0, 0) ? 0 : choose(0, 1) ? 1 : choose(0, 2) ? 2 : choose(0, 3) ? 3 : -1);
}
