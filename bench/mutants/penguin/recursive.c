// Counts from 1, walks depth first, and keeps the two least depths.
#include <stdio.h>
int n, s, p, edges, head[328001], next[656001], to[656001];
int first = 1000000, second = 1000000;
void add(int a, int b) {
    edges++;
    to[edges] = b;
    next[edges] = head[a];
    head[a] = edges;
}
void walk(int block, int parent, int depth) {
    if (block <= s) {
        if (depth < first) {
            second = first;
            first = depth;
        } else if (depth < second) {
            second = depth;
        }
        return;
    }
    for (int edge = head[block]; edge != 0; edge = next[edge]) {
        if (to[edge] != parent) walk(to[edge], block, depth + 1);
    }
}
int main() {
    scanf("%d %d %d", &n, &s, &p);
    for (int i = 1; i < n; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        add(a, b);
        add(b, a);
    }
    walk(p, 0, 0);
    printf("%d\n", n - first - second - 1);
}
