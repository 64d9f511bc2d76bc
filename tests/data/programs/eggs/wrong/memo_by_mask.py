# Wrong: remembers results by which eggs are broken, not by their durabilities.
count = int(input())
life, mass = map(list, zip(*(map(int, input().split()) for _ in range(count))))
memo = {}


def value(turn):
    broken = tuple(x <= 0 for x in life)
    if turn == count or sum(broken) >= count - 1:
        return sum(broken)
    if broken[turn]:
        return value(turn + 1)
    if (turn, broken) not in memo:
        top = 0
        for k in range(count):
            if k != turn and not broken[k]:
                before = life[turn], life[k]
                life[turn], life[k] = before[0] - mass[k], before[1] - mass[turn]
                top = max(top, value(turn + 1))
                life[turn], life[k] = before
        memo[turn, broken] = top
    return memo[turn, broken]


print(value(0))
