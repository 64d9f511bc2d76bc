const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, s, p] = lines[0].split(" ").map(Number);
const graph = Array.from({ length: n + 1 }, () => []);
for (let i = 1; i < n; i++) {
  const [a, b] = lines[i].split(" ").map(Number);
  graph[a].push(b);
  graph[b].push(a);
}
const depth = new Int32Array(n + 1).fill(-1);
depth[p] = 0;
for (const stack = [p]; stack.length; ) {
  const v = stack.pop();
  for (const u of graph[v]) {
    if (depth[u] >= 0) continue;
    depth[u] = depth[v] + 1;
    stack.push(u);
  }
}
const [first, second] = depth.slice(1, s + 1).sort();
console.log(n - 1 - first - second);
