# Wrong: 2 has no part of 2.
print(2, int(input()) - 2)
