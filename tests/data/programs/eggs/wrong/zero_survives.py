# Wrong: an egg breaks only below 0.
n = int(input())
eggs = [list(map(int, input().split())) for _ in range(n)]


def dfs(i):
    if i == n:
        return sum(s < 0 for s, _ in eggs)
    scores = []
    for j in range(n):
        if i != j and eggs[i][0] >= 0 and eggs[j][0] >= 0:
            eggs[i][0] -= eggs[j][1]
            eggs[j][0] -= eggs[i][1]
            scores.append(dfs(i + 1))
            eggs[i][0] += eggs[j][1]
            eggs[j][0] += eggs[i][1]
    return max(scores) if scores else dfs(i + 1)


print(dfs(0))
