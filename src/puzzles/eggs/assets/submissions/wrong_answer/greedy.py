#!/usr/bin/env python3
"""Wrong: always hits the weakest whole egg."""
import sys

count, *values = map(int, sys.stdin.read().split())
durability, weight = values[0::2], values[1::2]
for held in range(count):
    targets = [egg for egg in range(count) if egg != held and durability[egg] > 0]
    if durability[held] > 0 and targets:
        target = min(targets, key=lambda egg: durability[egg])
        durability[held] -= weight[target]
        durability[target] -= weight[held]
print(sum(left <= 0 for left in durability))
