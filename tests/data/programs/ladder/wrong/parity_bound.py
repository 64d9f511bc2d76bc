# Wrong: starts from the number of gaps with an odd rung count.
from itertools import combinations

n, m, h = map(int, input().split())
given = [tuple(map(int, input().split())) for _ in range(m)]
free = [(r, c) for r in range(1, h + 1) for c in range(1, n)
        if not {(r, c - 1), (r, c), (r, c + 1)} & set(given)]


def works(extra):
    if any((r, c + 1) in extra for r, c in extra):
        return False
    line = list(range(n + 1))
    for _, c in sorted(given + list(extra)):
        line[c], line[c + 1] = line[c + 1], line[c]
    return line == sorted(line)


odd = sum(sum(c == gap for _, c in given) % 2 for gap in range(1, n))
print(next((k for k in range(odd, 4) if any(map(works, combinations(free, k)))), -1))
