// Counts from 0, carries the number of broken eggs, and prunes by it.
#include <stdio.h>
int n, best, egg[8][2];
void search(int held, int broken) {
    if (broken > best) best = broken;
    if (held == n) return;
    if (broken + 2 * (n - held) <= best) return;
    if (egg[held][0] <= 0 || broken == n - 1) {
        search(held + 1, broken);
        return;
    }
    for (int other = 0; other < n; other++) {
        if (other != held && egg[other][0] > 0) {
            int mine = egg[held][0];
            int theirs = egg[other][0];
            int more = 0;
            egg[held][0] = mine - egg[other][1];
            egg[other][0] = theirs - egg[held][1];
            if (egg[held][0] <= 0) more++;
            if (egg[other][0] <= 0) more++;
            search(held + 1, broken + more);
            egg[held][0] = mine;
            egg[other][0] = theirs;
        }
    }
}
int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d", &egg[i][0], &egg[i][1]);
    search(0, 0);
    printf("%d\n", best);
}
