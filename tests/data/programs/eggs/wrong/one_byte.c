/* Wrong: a weight is kept in one byte. */
#include <stdio.h>

short left[8];
unsigned char heavy[8];
int total;

int search(int me, int alive) {
    int fewest = alive;
    if (me == total) return alive;
    if (left[me] <= 0) return search(me + 1, alive);
    for (int you = total - 1; you >= 0; you--) {
        if (you == me || left[you] <= 0) continue;
        short mine = left[me], yours = left[you];
        left[me] = mine - heavy[you];
        left[you] = yours - heavy[me];
        int r = search(me + 1, alive - (left[me] <= 0) - (left[you] <= 0));
        left[me] = mine;
        left[you] = yours;
        if (r < fewest) fewest = r;
    }
    return fewest;
}

int main(void) {
    scanf("%d", &total);
    for (int i = 0; i < total; i++) scanf("%hd %hhu", &left[i], &heavy[i]);
    printf("%d\n", total - search(0, total));
}
