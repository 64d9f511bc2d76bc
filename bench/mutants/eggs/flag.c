// Counts from 1, and passes the turn by a flag.
#include <stdio.h>
int n, answer, hp[10], mass[10];
void play(int turn) {
    if (turn > n) {
        int broken = 0;
        for (int i = 1; i <= n; i++) {
            if (hp[i] <= 0) broken++;
        }
        if (broken > answer) answer = broken;
        return;
    }
    if (hp[turn] <= 0) {
        play(turn + 1);
        return;
    }
    int struck = 0;
    for (int i = 1; i <= n; i++) {
        if (i == turn || hp[i] <= 0) continue;
        struck = 1;
        hp[i] -= mass[turn];
        hp[turn] -= mass[i];
        play(turn + 1);
        hp[i] += mass[turn];
        hp[turn] += mass[i];
    }
    if (!struck) play(turn + 1);
}
int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d %d", &hp[i], &mass[i]);
    play(1);
    printf("%d\n", answer);
}
