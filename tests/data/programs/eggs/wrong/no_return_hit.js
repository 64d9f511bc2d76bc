// Wrong: an egg never hits back the egg that has just hit it.
const rows = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n").slice(1);
const tray = rows.map((row) => row.split(" ").map(Number));
let record = 0;

function turn(i, lastTarget) {
  const whole = [...tray.keys()].filter((k) => tray[k][0] > 0);
  record = Math.max(record, tray.length - whole.length);
  if (i === tray.length) return;
  if (tray[i][0] <= 0) return turn(i + 1, -1);
  for (const k of whole) {
    if (k === i || (whole.length > 2 && lastTarget === i && k === i - 1)) continue;
    tray[k][0] -= tray[i][1];
    tray[i][0] -= tray[k][1];
    turn(i + 1, k);
    tray[k][0] += tray[i][1];
    tray[i][0] += tray[k][1];
  }
}
turn(0, -1);
console.log(record);
