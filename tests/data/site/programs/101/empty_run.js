// Wrong: it allows a run of no numbers. Only the validator lets the input shrink to one.
// Expect: Failing input\s+1\s+-1\s
const [, ...numbers] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let [best, run] = [0, 0];
for (const x of numbers) best = Math.max(best, (run = Math.max(run, 0) + x));
console.log(best);
