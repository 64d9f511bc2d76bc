# Wrong: adds rungs only where both tokens would end on a wrong line.
def read():
    return map(int, input().split())


N, M, H = read()
board = [[0] * N for _ in range(H)]
for _ in range(M):
    a, b = read()
    board[a - 1][b - 1:b + 1] = 1, -1


def needed(limit):
    who, meetings = list(range(N)), []
    for row in board:
        meetings += [(row, x, who[x], who[x + 1]) for x in range(N - 1) if row[x:x + 2] == [0, 0]]
        who = [who[x + row[x]] for x in range(N)]
    stray = {token for x, token in enumerate(who) if x != token}
    result = 9 if stray else 0
    for row, x, left, right in meetings if len(stray) <= 2 * limit else []:
        if left in stray and right in stray:
            row[x:x + 2] = 1, -1
            result = min(result, 1 + needed(limit - 1))
            row[x:x + 2] = 0, 0
    return result


print(next((limit for limit in range(4) if needed(limit) <= limit), -1))
