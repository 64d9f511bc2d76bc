# Wrong: eggs of equal weight overwrite each other.
tray = {}
for _ in range(int(input())):
    durability, weight = map(int, input().split())
    tray[weight] = durability


def best(tray, waiting):
    if not waiting:
        return sum(left <= 0 for left in tray.values())
    a = waiting[0]
    options = [{**tray, a: tray[a] - b, b: tray[b] - a}
               for b in tray if b != a and tray[a] > 0 and tray[b] > 0]
    return max(best(option, waiting[1:]) for option in options or [tray])


print(best(tray, list(tray)))
