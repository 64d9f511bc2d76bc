# Ladder fixing: backtracking over the free places. A rung splits one cycle of the permutation or
# joins two, so at least N - cycles more are needed. That bound cuts off nearly every branch.
# 사다리 조작: 빈자리를 고르는 백트래킹. 가로선 하나는 순열의 사이클 하나를 나누거나 둘을 합치므로
# 적어도 N - (사이클 수)개가 더 필요하다. 이 하한으로 거의 모든 가지를 쳐 낸다.
n, m, h = map(int, input().split())
# A rung at [row][line] joins line and line + 1. Columns 0 and N stay empty, as a border.
# [row][line]의 가로선은 line번과 line + 1번을 잇는다. 0번과 N번 열은 테두리로 비워 둔다.
has_rung = [[False] * (n + 1) for _ in range(h)]
for _ in range(m):
    a, b = map(int, input().split())
    has_rung[a - 1][b] = True
rungs = [(row, line) for row in range(h) for line in range(1, n) if has_rung[row][line]]
places = [(row, line) for row in range(h) for line in range(1, n)]


# N - cycles is the number of swaps that bring every token home.
# N - (사이클 수)는 모두 제자리로 보내는 데 필요한 교환 횟수와 같다.
def fewest_swaps() -> int:
    token = list(range(n + 1))
    for _, line in sorted(rungs):
        token[line], token[line + 1] = token[line + 1], token[line]
    swaps = 0
    for line in range(1, n + 1):
        while token[line] != line:
            home = token[line]
            token[line], token[home] = token[home], home
            swaps += 1
    return swaps


# Can `left` more rungs, at place `first` or later, finish the ladder?
# first번 자리부터 가로선을 left개 더 놓아 사다리를 완성할 수 있는가?
def can_finish(first: int, left: int) -> bool:
    needed = fewest_swaps()
    if needed == 0 or needed > left:
        return needed == 0
    for place in range(first, len(places)):
        row, line = places[place]
        if any(has_rung[row][line - 1:line + 2]):
            continue
        has_rung[row][line] = True
        rungs.append((row, line))
        finished = can_finish(place + 1, left - 1)
        rungs.pop()
        has_rung[row][line] = False
        if finished:
            return True
    return False


# Every rung flips the parity, so only every second count can work.
# 가로선 하나마다 홀짝이 바뀌므로 개수는 둘씩 늘려 본다.
print(next((count for count in range(fewest_swaps(), 4, 2) if can_finish(0, count)), -1))
