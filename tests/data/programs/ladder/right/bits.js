const data = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [n, m, h] = data;
const rows = new Int32Array(h);
for (let i = 0; i < m; i++) rows[data[3 + 2 * i] - 1] |= 1 << data[4 + 2 * i];

function home() {
  for (let token = 1; token <= n; token++) {
    let x = token;
    for (let y = 0; y < h; y++) x += ((rows[y] >> x) & 1) - ((rows[y] >> (x - 1)) & 1);
    if (x !== token) return false;
  }
  return true;
}

function add(y0, x0, count) {
  if (count === 0) return home();
  for (let y = y0; y < h; y++) {
    for (let x = y === y0 ? x0 : 1; x < n; x++) {
      if (rows[y] & (7 << (x - 1))) continue;
      rows[y] ^= 1 << x;
      if (add(y, x, count - 1)) return true;
      rows[y] ^= 1 << x;
    }
  }
  return false;
}
console.log([0, 1, 2, 3].findIndex((count) => add(0, 1, count)));
