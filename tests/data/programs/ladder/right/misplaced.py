import sys

n, m, h, *rest = map(int, sys.stdin.read().split())
rungs = set(zip(rest[::2], rest[1::2]))
order = list(range(n + 2))
places = []
for r in range(1, h + 1):
    for c in range(1, n):
        if (r, c) in rungs:
            order[c], order[c + 1] = order[c + 1], order[c]
        elif (r, c - 1) not in rungs and (r, c + 1) not in rungs:
            places.append((r, c, order[c], order[c + 1]))


def fix(first, left, last):
    wrong = sum(i != token for i, token in enumerate(order))
    if wrong == 0 or wrong > 2 * left:
        return wrong == 0
    for k in range(first, len(places)):
        r, c, a, b = places[k]
        if last != (r, c - 1):
            order[a], order[b] = order[b], order[a]
            if fix(k + 1, left - 1, (r, c)):
                return True
            order[a], order[b] = order[b], order[a]
    return False


print(next((k for k in range(4) if fix(0, k, None)), -1))
