// The views that run no program.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visitor } from "./session";

const spot = (label: string) => `.spot[aria-label="${label}"]`;
const inFrame = (selector: string) =>
  visitor.page.waitForFunction(
    (wanted) =>
      document.querySelector<HTMLIFrameElement>(".page")?.contentDocument?.querySelector(wanted),
    { polling: 50 },
    selector,
  );

test("the first screen asks which problem, in under 250 kB compressed", async () => {
  await visitor.go({});
  assert.equal(await visitor.text("h1"), "Which problem?");
  assert.ok((await visitor.compressedBytes()) < 250_000);
  await visitor.click('.choice[href*="eggs"]');
  assert.match(await visitor.text(".statement"), /eggs lie in a row/);
});

test("eggs are played by mouse and keyboard, with undo", async () => {
  await visitor.go({ problem: "eggs", view: "play", input: "3\n1 1\n2 1\n1 1\n" });
  await visitor.click(spot("Hit egg 3"));
  await visitor.see(".scores", "score 2");
  assert.equal(await visitor.text("#best"), "3");
  await visitor.click("#undo");
  await visitor.see(".scores", "score 0");
  await visitor.page.keyboard.press("ArrowLeft");
  await visitor.page.keyboard.press("ArrowLeft");
  await visitor.page.keyboard.press("Enter");
  await visitor.see(".scores", "score 1");
  await visitor.click("#mode-solve");
  await visitor.see("#answer", "Answer: 3");
  await visitor.click("#mode-play");
  await visitor.see(".scores", "score 1");
});

test("an illegal move is explained and not kept", async () => {
  await visitor.go({ problem: "penguin", view: "play", input: "4 2 3\n1 3\n2 3\n3 4\n" });
  await visitor.click(spot("Break block 1"));
  await visitor.see(".caption .bad", "illegal");
  await visitor.click(spot("Break block 4"));
  await visitor.see(".scores .good", "score 1");
});

test("a ladder takes no more rungs than its cap, and a double click is one move", async () => {
  await visitor.go({ problem: "ladder", view: "play", input: "3 1 6\n1 1\n" });
  await visitor.page.locator(spot("Row 2, between lines 2 and 3")).click({ count: 2, delay: 100 });
  await visitor.see(".scores", "score 1");
  assert.equal(await visitor.page.$(".caption .bad"), null);
  for (const row of [3, 4]) {
    await visitor.click(spot(`Row ${row}, between lines 2 and 3`));
    await visitor.see(".scores", `score ${row - 1}`);
  }
  await visitor.see(".prompt", "At most 3");
  assert.equal(await visitor.page.$(".spot"), null);
});

test("a ladder is edited in the picture, solved, and saved", async () => {
  await visitor.go({ problem: "ladder", view: "play", input: "2 0 2\n" });
  await visitor.click("#mode-edit");
  await visitor.see(".prompt", "to remove it");
  await visitor.click(spot("Row 1, between lines 1 and 2"));
  await visitor.page.waitForFunction("document.querySelector('#input').value === '2 1 2\\n1 1\\n'");
  await visitor.fill("#input", "2 1 2\n2 1\n");
  await visitor.page.waitForSelector("#undo:disabled");
  await visitor.click("#mode-solve");
  await visitor.see("#answer", "Answer: 1.");
  await inFrame("#stage .route");
  await visitor.page.evaluate(`HTMLAnchorElement.prototype.click = function () {
    self[this.download] = this.href;
  }`);
  await visitor.click("#save-png");
  await visitor.page.waitForFunction("self['ladder.png']");
  const width = await visitor.page.evaluate(`(async () => {
    const image = Object.assign(new Image(), { src: self["ladder.png"] });
    await image.decode();
    return image.width;
  })()`);
  assert.ok(Number(width) > 900);
});

test("an input is generated at the size asked for", async () => {
  await visitor.fill("#size", "0");
  await visitor.click("#generate");
  assert.match(await visitor.text("form .trouble"), /^Size "0"/);
  await visitor.fill("#size", "4x7");
  await visitor.click("#generate");
  await visitor.page.waitForFunction("/^4 \\d+ 7\\n/.test(document.querySelector('#input').value)");
});

test("the penguin's ice is generated small enough to play", async () => {
  await visitor.go({ problem: "penguin", view: "play", input: "x" });
  await visitor.page.waitForSelector(".trouble");
  await visitor.click("#generate");
  await visitor.page.waitForSelector(".spot");
});

test("at 360 px nothing is clipped, in Korean and dark too", async () => {
  await visitor.page.setViewport({ width: 360, height: 700 });
  const switchBoth = async () => {
    for (const button of await visitor.page.$$("header button")) await button.click();
  };
  await visitor.go({ problem: "eggs", view: "lesson" });
  await inFrame("html[lang=en] figure svg");
  await switchBoth();
  await inFrame("html[lang=ko][data-theme=dark] figure svg");
  const lessonWidth = "document.querySelector('.page').contentDocument.body.scrollWidth";
  assert.ok(Number(await visitor.page.evaluate(lessonWidth)) <= 360);
  const eightEggs = `8\n${"1 1\n".repeat(8)}`;
  await visitor.go({ problem: "eggs", view: "play", input: eightEggs });
  await visitor.page.waitForSelector(".spot");
  assert.ok(await visitor.page.$eval(".field", (box) => box.scrollWidth <= box.clientWidth));
  for (const problem of ["", "eggs", "own", "function", "103"]) {
    await visitor.go(problem ? { problem } : {});
    await visitor.page.waitForSelector("h1");
    assert.ok(Number(await visitor.page.evaluate("document.documentElement.scrollWidth")) <= 360);
  }
  await switchBoth();
  await visitor.page.setViewport({ width: 1280, height: 800 });
});
