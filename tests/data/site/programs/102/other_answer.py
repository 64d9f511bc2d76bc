# Right, though unlike the reference.
print(1, int(input()) - 1)
