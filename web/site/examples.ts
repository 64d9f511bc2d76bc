// Something to try on each page. Every program has one small slip, so that each step of help has
// something to show.
import type { Values } from "./sheet";

const draft = (text: string) => ({ text, language: "" as const });

export const EXAMPLES: Partial<Record<string, Partial<Values>>> = {
  eggs: {
    // In JavaScript, which needs no download, and is quick enough for a plain search.
    program: draft(`const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const eggs = lines.slice(1).map((line) => line.split(" ").map(Number));
const left = eggs.map((egg) => egg[0]);
const weight = eggs.map((egg) => egg[1]);
const isBroken = (durability) => durability < 0;

function search(held) {
  if (held === eggs.length) return left.filter(isBroken).length;
  let best = -1;
  for (let target = 0; target < eggs.length; target++) {
    if (target === held || isBroken(left[held]) || isBroken(left[target])) continue;
    left[held] -= weight[target];
    left[target] -= weight[held];
    best = Math.max(best, search(held + 1));
    left[held] += weight[target];
    left[target] += weight[held];
  }
  return best < 0 ? search(held + 1) : best;
}

console.log(search(0));
`),
  },

  penguin: {
    program: draft(`import sys

numbers = map(int, sys.stdin.buffer.read().split())
n, s, p = next(numbers), next(numbers), next(numbers)
links = [[] for _ in range(n + 1)]
for a, b in zip(numbers, numbers):
    links[a].append(b)
    links[b].append(a)

distance = {p: 1}
queue = [p]
nearest = []
for block in queue:
    if block <= s:
        nearest.append(distance[block])
    for other in links[block]:
        if other not in distance:
            distance[other] = distance[block] + 1
            queue.append(other)
print(n - 1 - sum(nearest[:2]))
`),
  },

  ladder: {
    program: draft(`n, m, h = map(int, input().split())
rung = [[False] * (n + 1) for _ in range(h)]
for _ in range(m):
    a, b = map(int, input().split())
    rung[a - 1][b] = True


def swaps_needed():
    token = list(range(n + 1))
    for row in rung:
        for line in range(1, n):
            if row[line]:
                token[line], token[line + 1] = token[line + 1], token[line]
    swaps = 0
    for line in range(1, n + 1):
        while token[line] != line:
            home = token[line]
            token[line], token[home] = token[home], home
            swaps += 1
    return swaps


def can_finish(first_row, left):
    needed = swaps_needed()
    if needed == 0 or needed > left:
        return needed == 0
    for row in range(first_row, h):
        for line in range(1, n):
            if not any(rung[row][line - 1:line + 2]):
                rung[row][line] = True
                finished = can_finish(row, left - 1)
                rung[row][line] = False
                if finished:
                    return True
    return False


counts = range(swaps_needed(), 3, 2)
print(next((count for count in counts if can_finish(0, count)), -1))
`),
  },

  own: {
    program: draft(`# The largest sum of one or more neighbouring numbers.
n = int(input())
numbers = list(map(int, input().split()))
best = numbers[0]
run = 0
for i in range(n - 1):
    run = max(run + numbers[i], numbers[i])
    best = max(best, run)
print(best)
`),
    reference: draft(`n = int(input())
numbers = list(map(int, input().split()))
print(max(sum(numbers[start:end])
          for end in range(n + 1) for start in range(end)))
`),
    generator: draft(`import random, sys
random.seed(sys.argv[1])
n = random.randint(1, 6)
print(n)
print(*(random.randint(-9, 9) for _ in range(n)))
`),
  },

  function: {
    statement: `Return how many of the numbers are at least limit.

Constraints
1 <= len(numbers) <= 100
0 <= numbers[i] <= 20
0 <= limit <= 20

Examples
numbers\tlimit\tresult
[1, 5, 9]\t4\t2
[7, 2]\t10\t0
`,
    program: draft(`def solution(numbers, limit):
    count = 0
    for number in numbers:
        if number > limit:
            count += 1
    return count
`),
    reference: draft(`def solution(numbers, limit):
    return sum(number >= limit for number in numbers)
`),
  },
};
