// The ice-breaking penguin. The paths to its two nearest supports must stay, and every other block
// can be broken from the outside in: the answer is N - 1 - d1 - d2.
// 얼음깨기 펭귄: 가장 가까운 두 지지대까지의 경로만 남기면 나머지는 바깥쪽부터 모두 깰 수 있다.
// 그 거리를 d1, d2라고 하면 답은 N - 1 - d1 - d2이다.
const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [n, s, p] = numbers;
const links = Array.from({ length: n + 1 }, () => []);
for (let at = 3; at < numbers.length; at += 2) {
  links[numbers[at]].push(numbers[at + 1]);
  links[numbers[at + 1]].push(numbers[at]);
}

// A breadth-first search meets the nearest supports first, and needs no deep recursion.
// BFS는 가까운 지지대부터 만나고, 깊은 재귀도 필요 없다.
const distance = new Int32Array(n + 1).fill(-1);
distance[p] = 0;
const queue = [p];
const nearest = [];
for (let head = 0; nearest.length < 2; head++) {
  const block = queue[head];
  if (block <= s) nearest.push(distance[block]);
  for (const neighbour of links[block]) {
    if (distance[neighbour] >= 0) continue;
    distance[neighbour] = distance[block] + 1;
    queue.push(neighbour);
  }
}
console.log(n - 1 - nearest[0] - nearest[1]);
