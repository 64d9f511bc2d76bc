#!/usr/bin/env python3
"""Too slow: searches the whole tree from every support."""
import sys

blocks, supports, penguin, *ends = map(int, sys.stdin.read().split())
neighbours: list[list[int]] = [[] for _ in range(blocks + 1)]
for first, second in zip(ends[0::2], ends[1::2]):
    neighbours[first].append(second)
    neighbours[second].append(first)


def distance_to_penguin(support: int) -> int:
    distance = {support: 0}
    queue = [support]
    for block in queue:
        for other in neighbours[block]:
            if other not in distance:
                distance[other] = distance[block] + 1
                queue.append(other)
    return distance[penguin]


print(blocks - 1 - sum(sorted(map(distance_to_penguin, range(1, supports + 1)))[:2]))
