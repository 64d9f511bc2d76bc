n, s, p, *ends = map(int, open(0).read().split())
near = [[] for _ in range(n + 1)]
for a, b in zip(ends[::2], ends[1::2]):
    near[a].append(b)
    near[b].append(a)
level, depth, found = [(p, 0)], 0, []
while len(found) < 2:
    level = [(u, v) for v, back in level for u in near[v] if u != back]
    depth += 1
    found += [depth for v, _ in level if v <= s]
print(n - 1 - found[0] - found[1])
