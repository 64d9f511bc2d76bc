// Wrong: the queue is a ring of 1,024 entries, which a wide tree overruns.
#include <cstdio>
#include <vector>

std::vector<int> nb[328001];
int ring[1024], dist[328001];

int main() {
    int n, s, p, x, y;
    std::scanf("%d %d %d", &n, &s, &p);
    while (std::scanf("%d %d", &x, &y) > 0) nb[x].push_back(y), nb[y].push_back(x);
    int front = 0, rear = 0, answer = n - 1, missing = 2;
    ring[rear++] = p;
    while (front < rear && missing > 0) {
        x = ring[front++ % 1024];
        for (int to : nb[x]) {
            if (to == p || dist[to] > 0) continue;
            dist[to] = dist[x] + 1;
            ring[rear++ % 1024] = to;
            if (to <= s && missing-- > 0) answer -= dist[to];
        }
    }
    std::printf("%d\n", answer);
}
