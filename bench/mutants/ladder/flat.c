// Counts from 0 in a flattened grid that marks both ends of a rung, and prunes by stray tokens.
#include <stdio.h>
int n, m, h, step[300];
int strays() {
    int count = 0;
    for (int start = 0; start < n; start++) {
        int line = start;
        for (int row = 0; row < h; row++) line += step[row * n + line];
        if (line != start) count++;
    }
    return count;
}
int search(int from, int left) {
    int astray = strays();
    if (astray > 2 * left) return 0;
    if (left == 0) return 1;
    for (int cell = from; cell < n * h; cell++) {
        if (cell % n == n - 1) continue;
        if (step[cell] != 0 || step[cell + 1] != 0) continue;
        step[cell] = 1;
        step[cell + 1] = -1;
        if (search(cell + 2, left - 1)) return 1;
        step[cell] = 0;
        step[cell + 1] = 0;
    }
    return 0;
}
int main() {
    scanf("%d %d %d", &n, &m, &h);
    for (int i = 0; i < m; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        step[(a - 1) * n + b - 1] = 1;
        step[(a - 1) * n + b] = -1;
    }
    int answer = -1;
    for (int goal = 0; goal <= 3 && answer < 0; goal++) {
        if (search(0, goal)) answer = goal;
    }
    printf("%d\n", answer);
}
