# Any two positive numbers with the given sum.
n = int(input())
print(n // 2, n - n // 2)
