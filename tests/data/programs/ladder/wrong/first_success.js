// Wrong: prints the first plan that the search meets.
const [[n, , h], ...given] = require("fs").readFileSync(0, "utf8").trim()
  .split("\n").map((text) => text.split(" ").map(Number));
const map = Array.from({ length: h }, () => Array(n + 1).fill(0));
for (const [a, b] of given) map[a - 1][b] = 1;
const arrives = (i) => map.reduce((x, row) => x + row[x] - row[x - 1], i) === i;

function search(top, count) {
  let i = 1;
  while (i <= n && arrives(i)) i++;
  if (i > n) {
    console.log(count);
    process.exit(0);
  }
  for (let a = top; a < h && count < 3; a++) {
    for (let b = 1; b < n; b++) {
      if (map[a][b - 1] || map[a][b] || map[a][b + 1]) continue;
      map[a][b] = 1;
      search(a, count + 1);
      map[a][b] = 0;
    }
  }
}
search(0, 0);
console.log(-1);
