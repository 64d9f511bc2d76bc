#!/usr/bin/env python3
"""Too slow: tries the same three places in every order, and rebuilds the ladder each time."""
import itertools
import sys

lines, rungs, rows, *values = map(int, sys.stdin.read().split())
given = list(zip(values[0::2], values[1::2]))
places = list(itertools.product(range(1, rows + 1), range(1, lines)))


def is_right(ladder: list[tuple[int, int]]) -> bool:
    ends = [(row, line + side) for row, line in ladder for side in (0, 1)]
    tokens = list(range(lines + 1))
    for _, line in sorted(ladder):
        tokens[line], tokens[line + 1] = tokens[line + 1], tokens[line]
    return len(set(ends)) == len(ends) and tokens == sorted(tokens)


plans = (plan for count in range(4) for plan in itertools.permutations(places, count))
print(next((len(plan) for plan in plans if is_right(given + list(plan))), -1))
