# Wrong: takes half the blocks for a distance that no support can have.
import sys
from collections import deque

read = sys.stdin.readline
n, s, p = map(int, read().split())
graph = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, read().split())
    graph[u] += [v]
    graph[v] += [u]
two = [164000, 164000]
pending = deque([(p, p, 0)])
while pending:
    u, came_from, d = pending.popleft()
    if u <= s:
        two = sorted(two + [d])[:2]
    pending.extend((v, u, d + 1) for v in graph[u] if v != came_from)
print(n - 1 - sum(two))
