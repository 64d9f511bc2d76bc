# Wrong: the chosen places are not checked against each other.
import itertools
import sys


def main():
    (n, _, h), *given = [tuple(map(int, text.split())) for text in sys.stdin]
    blocked = {(a, b + d) for a, b in given for d in (-1, 0, 1)}
    spots = sorted(set(itertools.product(range(1, h + 1), range(1, n))) - blocked)
    for count in range(4):
        for chosen in itertools.combinations(spots, count):
            now = list(range(n))
            for _, b in sorted([*given, *chosen]):
                now[b - 1], now[b] = now[b], now[b - 1]
            if now == list(range(n)):
                return count
    return -1


print(main())
