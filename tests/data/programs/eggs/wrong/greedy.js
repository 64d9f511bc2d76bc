// Wrong: takes the hit that breaks most right now.
const [n, ...v] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const eggs = Array.from({ length: n }, (_, i) => ({ s: v[2 * i], w: v[2 * i + 1] }));
for (const held of eggs) {
  const gain = (egg) => (egg.s <= held.w) + (held.s <= egg.w);
  const [target] = eggs.filter((egg) => egg !== held && egg.s > 0).sort((a, b) => gain(b) - gain(a));
  if (held.s <= 0 || !target) continue;
  held.s -= target.w;
  target.s -= held.w;
}
console.log(eggs.filter((egg) => egg.s <= 0).length);
