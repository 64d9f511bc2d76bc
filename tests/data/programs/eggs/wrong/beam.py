# Wrong: keeps only the 300 most promising trays after each turn.
N = int(input())
D, W = zip(*[[int(x) for x in input().split()] for _ in range(N)])


def strike(tray, a, b):
    return tuple(max(0, x - (W[b] if k == a else W[a] if k == b else 0))
                 for k, x in enumerate(tray))


beam = [D]
for a in range(N):
    grown = set()
    for tray in beam:
        grown.update([strike(tray, a, b) for b in range(N) if a != b and tray[a] and tray[b]]
                     or [tray])
    beam = sorted(grown, key=lambda tray: (-tray.count(0), sum(tray), tray))[:300]
print(beam[0].count(0))
