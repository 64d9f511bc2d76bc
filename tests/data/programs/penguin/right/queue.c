#include <stdio.h>
#define MAX 328001

int head[MAX], next[2 * MAX], to[2 * MAX], edges, dist[MAX], queue[MAX];

void join(int a, int b) { to[++edges] = b, next[edges] = head[a], head[a] = edges; }

int main(void) {
    int n, s, p, a, b, size = 0, found = 0;
    scanf("%d %d %d", &n, &s, &p);
    while (scanf("%d %d", &a, &b) == 2) join(a, b), join(b, a);
    queue[size++] = p;
    dist[p] = 1;
    for (int i = 0; found < 2; i++) {
        int v = queue[i];
        if (v <= s) found++, n -= dist[v] - 1;
        for (int e = head[v]; e; e = next[e])
            if (!dist[to[e]]) dist[to[e]] = dist[v] + 1, queue[size++] = to[e];
    }
    printf("%d\n", n - 1);
}
