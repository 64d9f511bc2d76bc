#!/usr/bin/env python3
"""Too slow: plays all N^N lists of targets, each on a deep copy of the eggs."""
import copy
import itertools
import sys

count, *values = map(int, sys.stdin.read().split())
start = [values[at:at + 2] for at in range(0, 2 * count, 2)]


def score(targets: tuple[int, ...]) -> int:
    eggs = copy.deepcopy(start)
    for held, target in enumerate(targets):
        if eggs[held][0] <= 0 or sum(egg[0] > 0 for egg in eggs) == 1:
            continue
        if target == held or eggs[target][0] <= 0:
            return 0
        eggs[held][0] -= eggs[target][1]
        eggs[target][0] -= eggs[held][1]
    return sum(egg[0] <= 0 for egg in eggs)


print(max(map(score, itertools.product(range(count), repeat=count))))
