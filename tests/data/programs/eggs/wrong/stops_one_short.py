# Wrong: stops as soon as all eggs but one are broken.
import sys

size, *values = map(int, sys.stdin.read().split())
weights = values[1::2]
high = 0
stack = [(0, values[::2])]
while stack and high < max(size - 1, 2):
    hand, left = stack.pop()
    high = max(high, sum(x <= 0 for x in left))
    if hand < size and left[hand] <= 0:
        stack.append((hand + 1, left))
    elif hand < size:
        for other, x in enumerate(left):
            if other != hand and x > 0:
                copy = left[:]
                copy[hand] -= weights[other]
                copy[other] -= weights[hand]
                stack.append((hand + 1, copy))
print(high)
