# Wrong: a debugging line is left in.
import sys

data = iter(map(int, sys.stdin.read().split()))
total, supports, penguin = next(data), next(data), next(data)
around = {block: [] for block in range(1, total + 1)}
for one, other in zip(data, data):
    around[one].append(other)
    around[other].append(one)
far = {penguin: 0}
todo = [penguin]
for block in todo:
    fresh = [other for other in around[block] if other not in far]
    far.update(dict.fromkeys(fresh, far[block] + 1))
    todo += fresh
nearest = sorted(far[block] for block in range(1, supports + 1))[:2]
print("nearest", nearest)
print(total - 1 - sum(nearest))
