# Egg breaking: backtracking over the targets, cut off by a count of the eggs that can still break.
# 계란으로 계란치기: 칠 계란을 고르는 백트래킹. 아직 깨질 수 있는 계란의 수로 가지치기한다.
n = int(input())
eggs = [list(map(int, input().split())) for _ in range(n)]
durability = [egg[0] for egg in eggs]
weight = [egg[1] for egg in eggs]
heaviest_first = sorted(range(n), key=lambda egg: -weight[egg])
best = 0


# An egg's own turn costs it at most the heaviest other weight. The rest must come from other eggs'
# turns, and each turn has one target. With no turn left, this counts the broken eggs.
# 자기 차례에는 많아야 가장 무거운 상대의 무게만큼 깎인다. 나머지는 다른 계란이 쳐 줘야 하는데
# 한 차례에 하나만 칠 수 있다. 남은 차례가 없으면 깨진 계란의 수와 같다.
def most_that_can_break(held: int, whole: list[int]) -> int:
    hits_needed = []
    for egg in whole:
        others = [other for other in whole if other != egg]
        left = durability[egg] - (weight[others[0]] if others and egg >= held else 0)
        hits = 0
        for other in others:
            if left > 0 and other >= held:
                left -= weight[other]
                hits += 1
        if left <= 0:
            hits_needed.append(hits)
    count = n - len(whole)
    turns = sum(egg >= held for egg in whole)
    for hits in sorted(hits_needed):
        turns -= hits
        count += turns >= 0
    return count


def search(held: int) -> None:
    global best
    whole = [egg for egg in heaviest_first if durability[egg] > 0]
    bound = most_that_can_break(held, whole)
    if bound <= best:
        return
    if held == n:
        best = bound
        return
    # A turn without a hit still goes on to the next egg.
    # 치지 못했어도 다음 계란으로 넘어간다.
    if held not in whole or len(whole) == 1:
        search(held + 1)
        return
    for target in whole:
        if target != held and best < bound:
            durability[held] -= weight[target]
            durability[target] -= weight[held]
            search(held + 1)
            durability[held] += weight[target]
            durability[target] += weight[held]


search(0)
print(best)
