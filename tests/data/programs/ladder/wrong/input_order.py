# Wrong: takes the given rungs to come from top to bottom when it checks for the answer 0.
from itertools import combinations
from sys import stdin

width, _, height = map(int, stdin.readline().split())
bars = [tuple(map(int, text.split())) for text in stdin]


def is_identity(ordered):
    tokens = [*range(width + 1)]
    for _, b in ordered:
        tokens[b:b + 2] = tokens[b + 1], tokens[b]
    return all(i == token for i, token in enumerate(tokens))


def apart(one, other):
    return one[0] != other[0] or abs(one[1] - other[1]) > 1


empty = [(a + 1, b) for a in range(height) for b in range(1, width)
         if all(apart((a + 1, b), bar) for bar in bars)]
plans = (plan for k in (1, 2, 3) if (len(bars) + k) % 2 == 0 for plan in combinations(empty, k)
         if all(map(apart, plan, plan[1:])) and is_identity(sorted(bars + [*plan])))
print(0 if is_identity(bars) else len(next(plans, ())) or -1)
