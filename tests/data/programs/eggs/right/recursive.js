const [[n], ...eggs] = require("fs").readFileSync("/dev/stdin", "utf8").trim()
  .split("\n").map((line) => line.split(" ").map(Number));
const life = eggs.map((egg) => egg[0]);

function most(turn, whole) {
  if (turn === n || whole <= 1) return n - whole;
  if (life[turn] <= 0) return most(turn + 1, whole);
  let result = 0;
  for (let k = 0; k < n; k++) {
    if (k === turn || life[k] <= 0) continue;
    const lost = ((life[turn] -= eggs[k][1]) <= 0) + ((life[k] -= eggs[turn][1]) <= 0);
    result = Math.max(result, most(turn + 1, whole - lost));
    life[turn] += eggs[k][1];
    life[k] += eggs[turn][1];
  }
  return result;
}
console.log(most(0, n));
