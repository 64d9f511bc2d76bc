// Wrong: the penguin's block is counted as broken.
const [n, s, p, ...ends] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const next = Array.from({ length: n + 1 }, () => []);
ends.forEach((block, i) => next[block].push(ends[i ^ 1]));
const steps = new Map([[p, 0]]);
const supports = [];
for (const [block, d] of steps) {
  if (block <= s) supports.push(d);
  for (const other of next[block]) if (!steps.has(other)) steps.set(other, d + 1);
}
console.log(n - supports[0] - supports[1]);
