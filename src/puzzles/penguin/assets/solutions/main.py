# The ice-breaking penguin. The paths to its two nearest supports must stay, and every other block
# can be broken from the outside in: the answer is N - 1 - d1 - d2.
# 얼음깨기 펭귄: 가장 가까운 두 지지대까지의 경로만 남기면 나머지는 바깥쪽부터 모두 깰 수 있다.
# 그 거리를 d1, d2라고 하면 답은 N - 1 - d1 - d2이다.
import gc
import sys
from collections import deque

# The garbage collector would scan the many small lists again and again, to no use.
# 가비지 컬렉터가 작은 리스트 수십만 개를 거듭 훑지 않도록 꺼 둔다.
gc.disable()
numbers = map(int, sys.stdin.buffer.read().split())
n, s, p = next(numbers), next(numbers), next(numbers)
links: list[list[int]] = [[] for _ in range(n + 1)]
for a, b in zip(numbers, numbers):
    links[a].append(b)
    links[b].append(a)

# A breadth-first search meets the nearest supports first, and needs no deep recursion.
# BFS는 가까운 지지대부터 만나고, 깊은 재귀도 필요 없다.
distance = [-1] * (n + 1)
distance[p] = 0
queue = deque([p])
nearest: list[int] = []
while len(nearest) < 2:
    block = queue.popleft()
    if block <= s:
        nearest.append(distance[block])
    for neighbour in links[block]:
        if distance[neighbour] < 0:
            distance[neighbour] = distance[block] + 1
            queue.append(neighbour)
print(n - 1 - sum(nearest))
