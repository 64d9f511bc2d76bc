// Wrong: after adding a rung it moves on by three places, not two.
const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [N, , H] = input.shift().split(" ").map(Number);
const to = Array.from({ length: H + 1 }, () => [...Array(N + 1).keys()]);
const flip = (y, x) => ([to[y][x], to[y][x + 1]] = [to[y][x + 1], to[y][x]]);
input.forEach((text) => flip(...text.split(" ").map(Number)));
let answer = Infinity;

function place(y, x, made) {
  if (to[0].every((i) => to.reduce((at, row) => row[at], i) === i)) answer = made;
  for (; y <= H; y++, x = 1) {
    for (; x < N && made + 1 < Math.min(answer, 4); x++) {
      if (to[y][x] !== x || to[y][x + 1] !== x + 1) continue;
      flip(y, x);
      place(y, x + 3, made + 1);
      flip(y, x);
    }
  }
}
place(1, 1, 0);
console.log(answer > 3 ? -1 : answer);
