// A problem to try the "your own problem" view with: the largest sum of a run of numbers.
export const EXAMPLE = {
  program: `# The largest sum of one or more neighbouring numbers.
n = int(input())
numbers = list(map(int, input().split()))
best = 0
run = 0
for number in numbers:
    run = max(run + number, number)
    best = max(best, run)
print(best)
`,
  reference: `n = int(input())
numbers = list(map(int, input().split()))
print(max(sum(numbers[start:end])
          for end in range(n + 1) for start in range(end)))
`,
  generator: `import random, sys
random.seed(sys.argv[1])
n = random.randint(2, 6)
print(n)
print(*(random.randint(-9, 9) for _ in range(n)))
`,
};
