try:
    import pypyjit
    pypyjit.set_param("max_unroll_recursion=-1")
except ImportError:
    pass
input()
best, run = -10**9, 0
for x in map(int, input().split()):
    run = max(run, 0) + x
    best = max(best, run)
print(best)
