// Finding and opening a published problem.
import assert from "node:assert/strict";
import { test } from "node:test";
import { asStranger, server, visitor } from "./session";
import { isFirefox } from "./visitor";

test("a problem is found by number, title or address, and only its file is fetched", () =>
  asStranger(async (stranger) => {
    await stranger.go({});
    await stranger.page.evaluate("navigator.serviceWorker.ready.then(() => 0)");
    server.requests.length = 0;
    const queries = ["101", "구간합".normalize("NFD"), "https://example.org/problem/101"];
    for (const query of queries) {
      await stranger.fill("#find", "no such thing");
      await stranger.see("#found", "No problem here");
      await stranger.fill("#find", query);
      await stranger.see("#found .choice", "가장 큰 구간 합");
    }
    await stranger.click("#found .choice");
    await stranger.see(".title", "0.5 s · 256 MB");
    await stranger.see(".statement", "2 -5 3 1");
    const files = server.requests.filter((path) => path.endsWith(".bin"));
    assert.deepEqual(
      files.map((path) => path.split("/").at(-1)),
      ["index.bin", "101.bin"],
    );
    const licence = await stranger.page.$eval("#credit a", ({ href }) => href);
    assert.ok(licence);
  }));

test("a problem that cannot run says so before anything is typed", async () => {
  await visitor.go({});
  await visitor.fill("#find", "rust");
  await visitor.see("#found .choice", "cannot be judged here");
  await visitor.click("#found .choice");
  assert.match(await visitor.text("#obstacle"), /correct\.rs[^]*unstuck\/run judge 103/);
});

test("a missing or partial file is a message, and the draft survives", async () => {
  await visitor.go({ problem: "999" });
  await visitor.see(".trouble", "no such problem");
  await visitor.page.evaluate(() =>
    localStorage.setItem("unstuck program 102", '{"text":"mine","language":""}'),
  );
  server.truncates = /102\.bin$/;
  await visitor.go({ problem: "102" });
  await visitor.see(".trouble", "broke off");
  server.truncates = /$^/;
  await visitor.click(".trouble button");
  await visitor.see("#program .cm-content", "mine");
});

test("a pack of tests is made once", { skip: isFirefox }, async () => {
  const right = "n = int(input())\nprint(n // 2, n - n // 2)";
  assert.equal((await visitor.judge("102", right)).verdict, "accepted");
  assert.match(await visitor.stages(), /Running generator\.py/);
  assert.equal((await visitor.judge("102", `${right}\n`)).verdict, "accepted");
  assert.doesNotMatch(await visitor.stages(), /generator|correct/);
});
