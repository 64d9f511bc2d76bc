// Ladder fixing: backtracking over the free places. A rung splits one cycle of the permutation or
// joins two, so at least N - cycles more are needed. That bound cuts off nearly every branch.
// 사다리 조작: 빈자리를 고르는 백트래킹. 가로선 하나는 순열의 사이클 하나를 나누거나 둘을 합치므로
// 적어도 N - (사이클 수)개가 더 필요하다. 이 하한으로 거의 모든 가지를 쳐 낸다.
const [n, m, h, ...values] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
// A rung at [row][line] joins line and line + 1. Columns 0 and N stay empty, as a border.
// [row][line]의 가로선은 line번과 line + 1번을 잇는다. 0번과 N번 열은 테두리로 비워 둔다.
const hasRung = Array.from({ length: h }, () => Array(n + 1).fill(false));
for (let rung = 0; rung < m; rung++) hasRung[values[2 * rung] - 1][values[2 * rung + 1]] = true;

// N - cycles is the number of swaps that bring every token home.
// N - (사이클 수)는 모두 제자리로 보내는 데 필요한 교환 횟수와 같다.
function fewestSwaps() {
  const token = Array.from({ length: n + 1 }, (_, line) => line);
  const swap = (a, b) => ([token[a], token[b]] = [token[b], token[a]]);
  for (const row of hasRung) {
    for (let line = 1; line < n; line++) if (row[line]) swap(line, line + 1);
  }
  let swaps = 0;
  for (let line = 1; line <= n; line++) {
    for (; token[line] !== line; swaps++) swap(line, token[line]);
  }
  return swaps;
}

// Can `left` more rungs, at place `first` or later, finish the ladder?
// first번 자리부터 가로선을 left개 더 놓아 사다리를 완성할 수 있는가?
function canFinish(first, left) {
  const needed = fewestSwaps();
  if (needed === 0 || needed > left) return needed === 0;
  for (let place = first; place < h * (n - 1); place++) {
    const row = hasRung[Math.floor(place / (n - 1))];
    const line = (place % (n - 1)) + 1;
    if (row[line - 1] || row[line] || row[line + 1]) continue;
    row[line] = true;
    const finished = canFinish(place + 1, left - 1);
    row[line] = false;
    if (finished) return true;
  }
  return false;
}

// Every rung flips the parity, so only every second count can work.
// 가로선 하나마다 홀짝이 바뀌므로 개수는 둘씩 늘려 본다.
let count = fewestSwaps();
while (count <= 3 && !canFinish(0, count)) count += 2;
console.log(count <= 3 ? count : -1);
