// Judging: each language, and the promises about what a browser cannot do and must not allow.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import type { Browser } from "puppeteer-core";
import { startServer } from "./server";
import { corpusText, launch, Visitor } from "./visitor";

const server = await startServer();
let browser: Browser;
let visitor: Visitor;

before(async () => {
  browser = await launch();
  visitor = new Visitor(await browser.newPage(), server.address);
});
after(() => browser.close());

/** Judges a program on pasted tests: each is an input and its right output. */
async function onTests(program: string, ...tests: [string, string][]) {
  await visitor.go({ problem: "own" });
  while (await visitor.page.$(".test")) await visitor.click(".test button");
  for (const [index, [input, output]] of tests.entries()) {
    await visitor.click("#add-test");
    const row = `.test:nth-of-type(${index + 1})`;
    await visitor.page.waitForSelector(row);
    await visitor.fill(`${row} label:nth-of-type(1) textarea`, input);
    await visitor.fill(`${row} label:nth-of-type(2) textarea`, output);
  }
  return visitor.judge("own", program);
}

async function assertPasses(program: string, ...tests: [string, string][]) {
  const { verdict, text } = await onTests(program, ...tests);
  assert.equal(verdict, "accepted", text);
  assert.doesNotMatch(text, /could not be run/);
}

test("a failed download can be tried again", async () => {
  server.refuses = /\.bin$/;
  const { text } = await visitor.judge("eggs", corpusText("eggs/wrong/zero_survives.py"));
  assert.match(text, /download failed/);
  server.refuses = /$^/;
  const { remarks, input } = await visitor.finish(".trouble button");
  assert.deepEqual([remarks, input], ["zero-durability-survives", "2\n1 2\n1 1\n"]);
});

test("help comes in steps, and ends with the line and its edit", async () => {
  assert.doesNotMatch(await visitor.text(".result"), /behaves like/);
  assert.match((await visitor.finish("#reveal")).text, /behaves like/);
  assert.equal(await visitor.page.$(".faulty"), null);
  await visitor.finish("#reveal");
  assert.match(await visitor.text(".faulty"), /0/);
  assert.equal(await visitor.page.$(".help pre"), null);
  await visitor.finish("#reveal");
  assert.match(await visitor.text(".help pre"), /^\s*\+/m);
});

for (const [path, mistake] of [
  ["ladder/wrong/first_success.js", "first-success"],
  ["penguin/wrong/depth_from_one.c", "depth-one-too-high"],
  ["eggs/wrong/optional_hit.cpp", "optional-hit"],
]) {
  test(`${path} has its mistake named`, async () => {
    const { verdict, remarks } = await visitor.judge(path.split("/")[0], corpusText(path));
    assert.deepEqual([verdict, remarks], ["wrong_answer", mistake]);
  });
}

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
  const deep: [string, string] = ["328000", "328000"];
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

test("nothing leaks from one run into the next", async () => {
  const twice: [string, string][] = [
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
  const { verdict, text } = await onTests("#include <stdio.h>\nint main() { for (;;); }", [
    "1",
    "1",
  ]);
  assert.equal(verdict, "time_limit");
  assert.match(text, /advice/);
});

test("an own problem takes a reference and a generator", async () => {
  await visitor.go({ problem: "own" });
  while (await visitor.page.$(".test")) await visitor.click(".test button");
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
