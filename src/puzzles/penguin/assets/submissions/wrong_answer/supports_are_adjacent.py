#!/usr/bin/env python3
"""Wrong: keeps the penguin's block and two supports, but not the paths between them."""
print(int(input().split()[0]) - 3)
