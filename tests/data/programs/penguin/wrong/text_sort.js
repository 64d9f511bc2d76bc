// Wrong: sorts the distances as text.
const numbers = require("fs").readFileSync(0, "latin1").match(/\d+/g).map(Number);
const [N, S, P] = numbers;
const adjacent = [...Array(N + 1)].map(() => []);
for (let i = 3; i < numbers.length; i += 2) {
  adjacent[numbers[i]].push(numbers[i + 1]);
  adjacent[numbers[i + 1]].push(numbers[i]);
}
const result = [];
const queue = [[P, 0, 0]];
for (const [node, parent, cost] of queue) {
  if (node <= S) result.push(cost);
  else adjacent[node].forEach((to) => to !== parent && queue.push([to, node, cost + 1]));
}
result.sort();
console.log(N - result[0] - result[1] - 1);
