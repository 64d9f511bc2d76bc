// Wrong: finds rungs by the start of a text key, so that row 11 is taken for row 1, line 1.
const [n, m, h, ...pairs] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const key = (row, line) => `${row}${line}`;
const rungs = new Set();
for (let i = 0; i < 2 * m; i += 2) rungs.add(key(pairs[i], pairs[i + 1]));
const has = (row, line) => [...rungs].some((other) => other.startsWith(key(row, line)));
const grid = Array.from({ length: h }, (_, r) => Array.from({ length: n + 1 }, (_, c) => has(r + 1, c)));

function possible(cell, budget) {
  let token = 1;
  for (let at = 1; budget === 0; at = ++token) {
    if (token > n) return true;
    for (const row of grid) at += row[at] ? 1 : row[at - 1] ? -1 : 0;
    if (at !== token) return false;
  }
  for (let i = cell; i < h * n; i++) {
    const row = grid[Math.floor(i / n)], c = i % n;
    if (c === 0 || row[c - 1] || row[c] || row[c + 1]) continue;
    row[c] = true;
    if (possible(i + 1, budget - 1)) return true;
    row[c] = false;
  }
  return false;
}
console.log([0, 1, 2, 3].find((budget) => possible(0, budget)) ?? -1);
