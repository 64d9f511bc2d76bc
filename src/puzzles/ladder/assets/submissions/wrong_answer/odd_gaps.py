#!/usr/bin/env python3
"""Wrong: takes the number of gaps with an odd rung count for the answer."""
import sys

lines, rungs, rows, *values = map(int, sys.stdin.read().split())
odd_gaps = sum(values[1::2].count(gap) % 2 for gap in range(1, lines))
print(odd_gaps if odd_gaps <= 3 else -1)
