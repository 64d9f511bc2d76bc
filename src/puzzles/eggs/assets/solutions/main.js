// Egg breaking: backtracking over the targets, cut off by a count of the eggs that can still break.
// 계란으로 계란치기: 칠 계란을 고르는 백트래킹. 아직 깨질 수 있는 계란의 수로 가지치기한다.
const [n, ...values] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const eggs = Array.from({ length: n }, (_, turn) => ({
  turn,
  durability: values[2 * turn],
  weight: values[2 * turn + 1],
}));
let best = 0;

// At worst an egg is hit by every whole egg whose turn is to come, and on its own turn meets the
// heaviest. With no turn left, this counts the broken eggs.
// 가장 많이 깎이는 경우는 차례가 남은 계란에게 모두 맞고 자기 차례에 가장 무거운 계란을 칠 때다.
// 남은 차례가 없으면 깨진 계란의 수와 같다.
function mostThatCanBreak(turn, whole) {
  const toCome = whole.reduce((sum, egg) => sum + (egg.turn >= turn ? egg.weight : 0), 0);
  const heaviest = Math.max(...whole.map((egg) => egg.weight));
  const survives = (egg) =>
    egg.durability > toCome + (egg.turn >= turn ? heaviest - egg.weight : 0);
  return n - whole.filter(survives).length;
}

function search(turn) {
  const whole = eggs.filter((egg) => egg.durability > 0);
  const bound = mostThatCanBreak(turn, whole);
  if (bound <= best) return;
  if (turn === n) {
    best = bound;
    return;
  }
  const held = eggs[turn];
  const targets = held.durability > 0 ? whole.filter((egg) => egg !== held) : [];
  // A turn without a hit still goes on to the next egg.
  // 치지 못했어도 다음 계란으로 넘어간다.
  if (targets.length === 0) search(turn + 1);
  for (const target of targets) {
    held.durability -= target.weight;
    target.durability -= held.weight;
    search(turn + 1);
    held.durability += target.weight;
    target.durability += held.weight;
  }
}

search(0);
console.log(best);
