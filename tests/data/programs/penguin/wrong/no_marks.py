# Wrong: nothing stops the search from stepping back.
from collections import defaultdict

n, s, p = map(int, input().split())
links = defaultdict(set)
for _ in range(n - 1):
    a, b = map(int, input().split())
    links[a].add(b)
    links[b].add(a)
front, steps, hits = {p}, 0, []
while len(hits) < 2:
    front = set().union(*(links[block] for block in front))
    steps += 1
    hits.extend(steps for block in front if block <= s)
print(n - 1 - sum(hits[:2]))
