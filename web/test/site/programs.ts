// Judging: each language, and the promises about what a browser cannot do and must not allow.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { server, visitor } from "./session";
import { corpusText, isFirefox } from "./visitor";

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

test("the example shows each step of help, and ends with an edit that mends it", async () => {
  await visitor.go({ problem: "eggs" });
  await visitor.paste("");
  await visitor.click("#sample");
  assert.match(await visitor.text("#allowance"), /JavaScript gets 3 × 2 \+ 2 = 8 s/);
  const { remarks, text } = await visitor.finish("#judge");
  assert.match(remarks ?? "", /zero-durability/);
  assert.doesNotMatch(text, /behaves like/);
  assert.match((await visitor.finish("#reveal")).text, /behaves like/);
  await visitor.finish("#reveal");
  assert.match(await visitor.text(".faulty"), /durability < 0/);
  const edit = /^\s*\+.*isBroken/m;
  assert.doesNotMatch(await visitor.text(".help"), edit);
  await visitor.finish("#reveal");
  assert.match(await visitor.text(".help"), edit);
  await visitor.click("#mend");
  await visitor.see("#program .cm-content", "durability <= 0");
  assert.match((await visitor.finish("#stop")).text, /Stopped/);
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

test("a crash names its line, until a change makes the result stale", async () => {
  await visitor.judge("eggs", "const a = [];\nconsole.log(a[0].b);");
  assert.match((await visitor.finish("#reveal")).text, /line 2: TypeError/);
  assert.equal(await visitor.text(".faulty"), "console.log(a[0].b);");
  await visitor.paste("console.log(1);\nconsole.log(2);");
  await visitor.see(".result", "out of date");
  assert.equal(await visitor.page.$(".faulty"), null);
});

test("Java gets a link to the installed program, and the command", async () => {
  await visitor.paste(corpusText("eggs/right/Eggs.java"));
  assert.match(await visitor.text("#java pre"), /tar xz\nunstuck\/run judge eggs Main\.java/);
  const archive = await fetch(await visitor.page.$eval("#java a", ({ href }) => href));
  const listing = execFileSync("tar", ["-tz"], { input: Buffer.from(await archive.arrayBuffer()) });
  assert.match(listing.toString(), /^unstuck\/run$/m);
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

test("a test past the browser's stack gives no verdict", async () => {
  const { verdict, text } = await onTests(
    "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and 1 + max(f(k) for k in [n - 1])\nprint(f(int(input())))",
    ["50000", "50000"],
    ["3", "3"],
  );
  assert.equal(verdict, "none");
  assert.match(text, /right answer on 1 test\. The recursion goes deeper/);
});

test("a lacking feature is not the learner's failure", async () => {
  const { verdict, text } = await onTests(`require("crypto");`, ["1", "1"]);
  assert.equal(verdict, "none");
  assert.match(text, /lacks .*crypto/);
});

test("long has 64 bits, as on an online judge", async () => {
  await assertPasses(
    `#include <stdio.h>
     int main() { long n; scanf("%ld", &n); printf("%ld %s", n * n + (1L << 40), "long"); }`,
    ["100000", "1109511627776 long"],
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

test("a broken reference or generator is not the learner's fault", async () => {
  await visitor.paste("console.log(5);", "#generator");
  await visitor.see(".result", "out of date");
  let seen = await visitor.finish("#judge");
  assert.deepEqual([seen.verdict, /repeats itself/.test(seen.text)], ["none", true]);
  await visitor.paste("console.log(process.argv[2]);", "#generator");
  await visitor.paste("input()", "#reference");
  seen = await visitor.finish("#judge");
  assert.deepEqual([seen.verdict, /prints nothing/.test(seen.text)], ["none", true]);
});

test("an own input needs no reference", async () => {
  await visitor.paste("", "#reference");
  await visitor.paste("", "#generator");
  await visitor.click(".own-input summary");
  await visitor.fill("#own-input", "-4");
  assert.match((await visitor.finish("#run")).text, /only run[^]*Your output\s+-4/);
  await visitor.fill("#own-output", "4");
  assert.equal((await visitor.finish("#run")).verdict, "wrong_answer");
});

test("a busy machine makes no time-out", { skip: isFirefox }, async () => {
  const work =
    "let x = 1; for (let i = 0; i < 2e8; ++i) x = (x * 31 + i) | 0; console.log(x ? 1 : 2);";
  const start = process.cpuUsage();
  runInNewContext(`{${work}}`, { console: { log: () => undefined } });
  const seconds = process.cpuUsage(start).user / 1e6;
  await setProblem([["1", "1"]], 1.5 * seconds);
  const spin = () => spawn(process.execPath, ["-e", "for (;;);"], { timeout: 60_000 });
  const rivals = Array.from({ length: 4 * availableParallelism() }, spin);
  try {
    const { verdict, text } = await visitor.judge("own", work);
    assert.match(verdict ?? "", /accepted|none/, text);
  } finally {
    for (const rival of rivals) rival.kill();
  }
});
