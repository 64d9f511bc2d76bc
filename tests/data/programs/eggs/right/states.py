n = int(input())
start, weight = zip(*(map(int, input().split()) for _ in range(n)))
states = {start}
for i in range(n):
    following = set()
    for state in states:
        targets = [j for j in range(n) if j != i and state[j] > 0]
        if state[i] == 0 or not targets:
            following.add(state)
            continue
        for j in targets:
            after = list(state)
            after[i] = max(0, after[i] - weight[j])
            after[j] = max(0, after[j] - weight[i])
            following.add(tuple(after))
    states = following
print(max(state.count(0) for state in states))
