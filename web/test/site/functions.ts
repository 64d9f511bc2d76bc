// Function problems, and the trace.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visitor } from "./session";

test("a function is doubted until its constraints are confirmed", async () => {
  await visitor.go({ problem: "function" });
  await visitor.click("#sample");
  await visitor.page.waitForSelector("#confirm:enabled");
  assert.match(await visitor.value("#constraints textarea"), /0 <= limit <= 20/);
  assert.equal((await visitor.finish("#judge")).verdict, "doubtful");
  await visitor.fill("#constraints textarea", "limit is large");
  await visitor.see("#constraints .trouble", "limit is large");
  await visitor.fill("#constraints textarea", "4 <= limit <= 10");
  const { verdict, text } = await visitor.finish("#judge");
  assert.equal(verdict, "wrong_answer");
  assert.match(text, /\[4\][^]*limit[^\n]*4/);
});

test("a statement may be HTML, and the two solutions in different languages", async () => {
  await visitor.click("#confirm");
  await visitor.fill(
    "#statement",
    `<h5>제한사항</h5><ul><li>1 ≤ n ≤ 10<sup>3</sup></li></ul><h5>입출력 예</h5>
     <table><tr>\n<th>n</th>\n<th>result</th></tr>\n<tr><td>2</td><td>4</td></tr></table>`,
  );
  await visitor.page.waitForFunction(
    "/n <= (1,?000|10\\^3)/.test(document.querySelector('#constraints textarea').value)",
  );
  await visitor.paste("#include <stdio.h>\nint solution(int n) { return 2 * n; }", "#reference");
  const { verdict, text } = await visitor.judge(
    "function",
    "function solution(n) { return n + n; }",
  );
  assert.equal(verdict, "accepted", text);
});

test("the trace is stepped beside the editor", async () => {
  await visitor.judge("101", "input()\nbest = 7\nbest += 2\nprint(best)");
  await visitor.finish("#trace");
  while (!(await visitor.text(".trace p")).includes("line 3")) await visitor.click("#step-on");
  await visitor.see(".faulty", "best += 2");
  assert.match(await visitor.text(".trace .changed"), /best.*9/);
});
