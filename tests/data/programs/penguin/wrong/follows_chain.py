# Wrong: follows each branch as a chain, and at a fork takes the first way only.
words = open(0).read().split()
blocks, supports, penguin = map(int, words[:3])
ways = {}
for i in range(3, len(words)):
    ways.setdefault(int(words[i]), []).append(int(words[i + 1 if i % 2 else i - 1]))
lengths = []
for block in ways[penguin]:
    behind, length = penguin, 1
    while block > supports and len(ways[block]) > 1:
        behind, block = block, next(way for way in ways[block] if way != behind)
        length += 1
    if block <= supports:
        lengths.append(length)
lengths.sort()
print(blocks - 1 - sum(lengths[:2]))
