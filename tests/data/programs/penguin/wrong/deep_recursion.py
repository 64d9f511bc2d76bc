# Wrong: the recursion limit is below the depth of the deepest tree.
import sys

sys.setrecursionlimit(10 ** 5)
N, S, P = map(int, sys.stdin.readline().split())
tree = [[] for _ in range(N + 1)]
for text in sys.stdin:
    x, y = map(int, text.split())
    tree[x].append(y)
    tree[y].append(x)
lengths = []


def walk(block, parent, length):
    if block <= S:
        lengths.append(length)
    for child in tree[block]:
        if child != parent:
            walk(child, block, length + 1)


walk(P, 0, 0)
print(N - 1 - sum(sorted(lengths)[:2]))
