# Wrong: unpacking the rungs fails when there are none.
import sys

header, *body = sys.stdin.read().splitlines()
n, m, h = map(int, header.split())
rows, gaps = zip(*(map(int, text.split()) for text in body))
masks = [0] * (h + 1)
for row, gap in zip(rows, gaps):
    masks[row] |= 1 << gap


def lands(token):
    for mask in masks:
        token += (mask >> token & 1) - (mask >> token - 1 & 1)
    return token


def can(first, more):
    off = sum(lands(token) != token for token in range(1, n + 1))
    if off == 0 or off > 2 * more:
        return off == 0
    for row in range(first, h + 1):
        for gap in range(1, n):
            if masks[row] >> gap - 1 & 7 == 0:
                masks[row] += 1 << gap
                if can(row, more - 1):
                    return True
                masks[row] -= 1 << gap
    return False


print(next((more for more in range(4) if can(1, more)), -1))
