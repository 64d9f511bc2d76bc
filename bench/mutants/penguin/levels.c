// Counts from 0, walks level by level, and stops at the second support.
#include <stdio.h>
int n, s, p, edges, head[328000], next[656000], to[656000], queue[328000];
char seen[328000];
void add(int a, int b) {
    edges++;
    to[edges] = b;
    next[edges] = head[a];
    head[a] = edges;
}
int main() {
    scanf("%d %d %d", &n, &s, &p);
    for (int i = 0; i < n - 1; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        add(a - 1, b - 1);
        add(b - 1, a - 1);
    }
    int front = 0, back = 1, found = 0, kept = 1;
    queue[0] = p - 1;
    seen[p - 1] = 1;
    for (int level = 0; found < 2 && front < back; level++) {
        int end = back;
        while (front < end) {
            int block = queue[front++];
            if (block < s && found < 2) {
                found++;
                kept += level;
            }
            for (int edge = head[block]; edge > 0; edge = next[edge]) {
                if (seen[to[edge]]) continue;
                seen[to[edge]] = 1;
                queue[back++] = to[edge];
            }
        }
    }
    printf("%d\n", n - kept);
}
