// Judging: each language, and the promises about what a browser cannot do and must not allow.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import type { Browser } from "puppeteer-core";
import { startServer } from "./server";
import { corpusText, isFirefox, launch, Visitor } from "./visitor";

const SURVIVES_AT_ZERO = `const [n, ...rest] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const eggs = Array.from({ length: n }, (_, i) => ({ left: rest[2 * i], weight: rest[2 * i + 1] }));
const isBroken = (egg) => egg.left < 0;
function best(turn) {
  if (turn === n) return eggs.filter(isBroken).length;
  const held = eggs[turn];
  let most = -1;
  for (const egg of eggs) {
    if (egg === held || isBroken(egg) || isBroken(held)) continue;
    held.left -= egg.weight, egg.left -= held.weight;
    most = Math.max(most, best(turn + 1));
    held.left += egg.weight, egg.left += held.weight;
  }
  return most < 0 ? best(turn + 1) : most;
}
console.log(best(0));`;

const server = await startServer();
let browser: Browser;
let visitor: Visitor;

before(async () => {
  browser = await launch();
  visitor = new Visitor(await browser.newPage(), server.address);
});
after(() => browser.close());

/** An input and its right output. */
type Pasted = [string, string];

/** The usual limit is so long that a busy machine never meets it. */
async function setProblem(tests: Pasted[], seconds = 20) {
  await visitor.go({ problem: "own" });
  await visitor.fill("#seconds", String(seconds));
  while (await visitor.page.$(".test")) await visitor.click(".test button");
  for (const [index, [input, output]] of tests.entries()) {
    await visitor.click("#add-test");
    const row = `.test:nth-of-type(${index + 1})`;
    await visitor.page.waitForSelector(row);
    await visitor.fill(`${row} label:nth-of-type(1) textarea`, input);
    await visitor.fill(`${row} label:nth-of-type(2) textarea`, output);
  }
}

async function onTests(program: string, ...tests: Pasted[]) {
  await setProblem(tests);
  return visitor.judge("own", program);
}

async function assertPasses(program: string, ...tests: Pasted[]) {
  const { verdict, text } = await onTests(program, ...tests);
  assert.equal(verdict, "accepted", text);
  assert.doesNotMatch(text, /could not be run/);
  return text;
}

test("a failed download can be tried again", async () => {
  server.refuses = /\.bin$/;
  const { text } = await visitor.judge("eggs", corpusText("eggs/wrong/zero_survives.py"));
  assert.match(text, /download failed/);
  server.refuses = /$^/;
  const { remarks, input } = await visitor.finish(".trouble button");
  assert.deepEqual([remarks, input], ["zero-durability-survives", "2\n1 2\n1 1\n"]);
});

test("help comes in steps, and ends with an edit that mends the program", async () => {
  const { remarks, text } = await visitor.judge("eggs", SURVIVES_AT_ZERO);
  assert.equal(remarks, "zero-durability-survives");
  assert.doesNotMatch(text, /behaves like/);
  assert.match((await visitor.finish("#reveal")).text, /behaves like/);
  assert.equal(await visitor.page.$(".faulty"), null);
  await visitor.finish("#reveal");
  assert.match(await visitor.text(".faulty"), /const isBroken/);
  assert.equal(await visitor.page.$(".help pre"), null);
  await visitor.finish("#reveal");
  assert.match(await visitor.text(".help pre"), /^\s*\+.*isBroken/m);
  assert.equal((await visitor.finish("#mend")).verdict, "accepted");
});

test("a C program has its mistake named", async () => {
  const program = corpusText("penguin/wrong/depth_from_one.c");
  const { verdict, remarks } = await visitor.judge("penguin", program);
  assert.deepEqual([verdict, remarks], ["wrong_answer", "depth-one-too-high"]);
});

// The compiler is the same WebAssembly in both browsers, and C++ takes it long.
test("a C++ program has its faulty line found", { skip: isFirefox }, async () => {
  const { verdict } = await onTests(
    `#include <iostream>
     int main() {
       int a, b;
       std::cin >> a >> b;
       std::cout << a - b;
     }`,
    ["1 2", "3"],
    ["7 5", "12"],
  );
  assert.equal(verdict, "wrong_answer");
  while (await visitor.page.$("#reveal")) await visitor.finish("#reveal");
  assert.match(await visitor.text(".help pre"), /\+ +std::cout << a \+ b;/);
});

test("the habits of an editor and of a local file are forgiven, and named", async () => {
  const text = await assertPasses(
    `#include <stdio.h>
     int main() {
       freopen("input.txt", "r", stdin);
       freopen("output.txt", "w", stdout);
       int n;
       scanf_s("%d", &n);
       printf("%d", n + 1);
     }`,
    ["41", "42"],
  );
  assert.match(text, /fixed file \(input\.txt, output\.txt\)[^]*Line 6 has `scanf_s`/);
  const python = await assertPasses('print(open("C:/me/in.txt").read())', ["7", "7"]);
  assert.match(python, /fixed file/);
});

test("a compile error and a crash name their line", async () => {
  const broken = await visitor.judge("eggs", "#include <stdio.h>\nint main() {\n  return 0\n}");
  assert.equal(broken.verdict, "compile_error");
  assert.match(broken.text, /main\.c:3/);
  await visitor.judge("eggs", "const a = [];\nconsole.log(a[0].b);");
  assert.match((await visitor.finish("#reveal")).text, /line 2: TypeError/);
  assert.equal(await visitor.text(".faulty"), "console.log(a[0].b);");
});

test("Java is pointed to the installed program", async () => {
  const { text } = await visitor.judge("eggs", corpusText("eggs/right/Eggs.java"));
  assert.match(text, /installed unstuck/);
});

test("the learner's own input shows the output and stderr", async () => {
  await visitor.go({ problem: "eggs", input: "1\n5 5\n" });
  await visitor.paste("import sys\nprint('<b>hm</b>', file=sys.stderr)\nprint(0)");
  const { verdict, text } = await visitor.finish("#run");
  assert.equal(verdict, "accepted");
  assert.match(text, /Your output\s+0\s+stderr\s+<b>hm<\/b>/);
});

test("recursion goes as deep as a tree of the largest size", async () => {
  const deep: Pasted = ["328000", "328000"];
  await assertPasses(
    `const depth = (n) => (n ? depth(n - 1) + 1 : 0)
     console.log(depth(+require("fs").readFileSync(0, "utf8")))`,
    deep,
  );
  await assertPasses(
    `#include <stdio.h>
     volatile int sum;
     void down(int n) { if (n) { down(n - 1); sum++; } }
     int main() { int n; scanf("%d", &n); down(n); printf("%d", sum); }`,
    deep,
  );
});

test("a test past the browser's stack is skipped and counted", async () => {
  const { verdict, text } = await onTests(
    "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and 1 + max(f(k) for k in [n - 1])\nprint(f(int(input())))",
    ["50000", "50000"],
    ["3", "3"],
  );
  assert.equal(verdict, "accepted");
  assert.match(text, /1 test could not be run/);
});

test("a lacking feature is not the learner's failure", async () => {
  const { verdict, text } = await onTests(`require("crypto");`, ["1", "1"]);
  assert.equal(verdict, undefined);
  assert.match(text, /lacks .*crypto/);
});

test("long has 64 bits, as on an online judge", async () => {
  await assertPasses(
    `#include <stdio.h>
     int main() { long n; scanf("%ld", &n); printf("%ld %s", n * n + (1L << 40), "long"); }`,
    ["100000", "1109511627776 long"],
  );
});

test("a string may hold numbers, as with GCC", { skip: isFirefox }, async () => {
  await assertPasses(
    `#include <bits/stdc++.h>
     int main() {
       std::basic_string<int> list;
       for (int x; std::cin >> x;) list += x;
       std::cout << list.find(700) << ' ' << (list + list)[3] << ' ' << (list < list.substr(1));
     }`,
    ["-5 700 9", "1 -5 1"],
  );
});

test("nothing leaks from one run into the next", async () => {
  const twice: Pasted[] = [
    ["1", "clean"],
    ["2", "clean"],
  ];
  await assertPasses(
    `import math, os
print("dirty" if hasattr(math, "seen") or os.listdir("/tmp") else "clean")
math.seen = open("/tmp/seen", "w")`,
    ...twice,
  );
  await assertPasses(
    `console.log(typeof seen !== "undefined" || [].seen || Math.abs(-1) !== 1 ? "dirty" : "clean");
     seen = Array.prototype.seen = Math.abs = () => 0;`,
    ...twice,
  );
});

test("a program reaches no server, page or storage", async () => {
  const address = JSON.stringify(`${server.address}probe`);
  await assertPasses(
    `const fails = (act) => { try { act(); return false; } catch { return true; } };
     fetch(${address}, { mode: "no-cors" }).catch(() => {});
     import(${address}).catch(() => {});
     const get = () => { const r = new XMLHttpRequest(); r.open("GET", ${address}, false); r.send(); };
     console.log(fails(get), fails(() => indexedDB.open("x")), typeof document, self.origin);`,
    ["1", "true true undefined null"],
  );
  assert.deepEqual(
    server.requests.filter((path) => path.endsWith("probe")),
    [],
  );
});

test("Stop ends an endless loop, and without Stop the judge does", async () => {
  await visitor.go({ problem: "ladder" });
  await visitor.paste("console.log(0); for (;;);");
  await visitor.click("#judge");
  await visitor.page.waitForSelector(".progress");
  assert.match((await visitor.finish("#stop")).text, /Stopped/);
  await setProblem([["1", "1"]], 0.2);
  const { verdict, text } = await visitor.judge("own", "console.log(1); for (;;);");
  assert.equal(verdict, "time_limit");
  assert.match(text, /advice/);
});

test("an own problem takes a reference and a generator", async () => {
  await setProblem([]);
  await visitor.paste("print(abs(int(input())))", "#reference");
  await visitor.paste("console.log(5 - process.argv[2] % 7);", "#generator");
  const { verdict, input } = await visitor.judge("own", "print(int(input()))");
  assert.deepEqual([verdict, input], ["wrong_answer", "-1\n"]);
});

test("code survives a reload, and judging works offline", async () => {
  await visitor.go({ problem: "eggs" });
  await visitor.paste("print(99)");
  await visitor.page.evaluate("navigator.serviceWorker.ready.then(() => 0)");
  server.refuses = /./;
  await visitor.page.reload();
  assert.equal(await visitor.text("#program .cm-content"), "print(99)");
  assert.equal((await visitor.finish("#judge")).verdict, "wrong_answer");
  await visitor.go({ problem: "ladder" });
  await visitor.see("#program .cm-content", "for (;;)");
});
