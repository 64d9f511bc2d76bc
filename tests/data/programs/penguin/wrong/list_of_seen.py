# Too slow: the visited blocks are a list, searched for every neighbour.
import sys

N, S, P, *flat = map(int, sys.stdin.buffer.read().split())
touching = [[] for _ in range(N + 1)]
while flat:
    first, second = flat.pop(), flat.pop()
    touching[first].append(second)
    touching[second].append(first)
visited, depth_of = [P], {P: 0}
for current in visited:
    for candidate in touching[current]:
        if candidate not in visited:
            visited.append(candidate)
            depth_of[candidate] = depth_of[current] + 1
kept = [depth_of[block] for block in visited if block <= S][:2]
print(N - 1 - sum(kept))
