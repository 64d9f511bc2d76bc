// The views that run no program.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import type { Browser } from "puppeteer-core";
import { startServer } from "./server";
import { launch, Visitor } from "./visitor";

const server = await startServer();
let browser: Browser;
let visitor: Visitor;

before(async () => {
  browser = await launch();
  visitor = new Visitor(await browser.newPage(), server.address);
});
after(() => browser.close());

const spot = (label: string) => `.spot[aria-label="${label}"]`;
const inFrame = (selector: string) =>
  visitor.page.waitForFunction(
    (wanted) =>
      document.querySelector<HTMLIFrameElement>(".page")?.contentDocument?.querySelector(wanted),
    { polling: 50 },
    selector,
  );

test("the first screen is under 1 MB compressed", async () => {
  await visitor.go({ problem: "eggs" });
  assert.match(await visitor.text(".statement"), /eggs lie in a row/);
  assert.ok((await visitor.compressedBytes()) < 1e6);
});

test("a link's program stays text, does not run, and leaves the visitor's own", async () => {
  await visitor.paste("mine");
  await visitor.go({ problem: "eggs", program: "<img src=probe>", input: "<b>1" });
  await visitor.see("#program .cm-content", "<img src=probe>");
  assert.equal(await visitor.page.$(".result"), null);
  await visitor.click(".guest button:last-of-type");
  await visitor.see("#program .cm-content", "mine");
  await visitor.go({ problem: "eggs", view: "play" });
  assert.match(await visitor.text(".trouble"), /<b>1|no num/i);
});

test("eggs are played by mouse and keyboard, with undo", async () => {
  await visitor.go({ problem: "eggs", view: "play", input: "3\n1 1\n2 1\n1 1\n" });
  await visitor.click(spot("Hit egg 3"));
  await visitor.see(".scores", "score 2");
  assert.equal(await visitor.text("#best"), "3");
  await visitor.click("#undo");
  await visitor.see(".scores", "score 0");
  await visitor.page.$eval(spot("Hit egg 3"), (place) => (place as SVGElement).focus());
  await visitor.page.keyboard.press("ArrowLeft");
  await visitor.page.keyboard.press("Enter");
  await visitor.see(".scores", "score 1");
});

test("an illegal move is explained and not kept", async () => {
  await visitor.go({ problem: "penguin", view: "play", input: "4 2 3\n1 3\n2 3\n3 4\n" });
  await visitor.click(spot("Break block 1"));
  await visitor.see(".caption .bad", "illegal");
  await visitor.click(spot("Break block 4"));
  await visitor.see(".scores .good", "score 1");
});

test("a ladder is edited in the picture, solved, and saved", async () => {
  await visitor.go({ problem: "ladder", view: "play", input: "2 0 2\n" });
  await visitor.click("#mode-edit");
  await visitor.see(".prompt", "to remove it");
  await visitor.click(spot("Row 1, between lines 1 and 2"));
  await visitor.page.waitForFunction("document.querySelector('#input').value === '2 1 2\\n1 1\\n'");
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
  await visitor.fill("#size", "4x7");
  await visitor.click("#generate");
  await visitor.page.waitForFunction("/^4 \\d+ 7\\n/.test(document.querySelector('#input').value)");
});

test("a lesson has pictures, in Korean and dark too, at 360 px", async () => {
  await visitor.page.setViewport({ width: 360, height: 700 });
  await visitor.go({ problem: "eggs", view: "lesson" });
  await inFrame("html[lang=en] figure svg");
  for (const button of await visitor.page.$$("header button")) await button.click();
  await inFrame("html[lang=ko][data-theme=dark] figure svg");
  for (const view of ["lesson", "play", "judge"]) {
    await visitor.go({ problem: "eggs", view });
    await visitor.page.waitForSelector(`.${view}`);
    assert.ok(Number(await visitor.page.evaluate("document.documentElement.scrollWidth")) <= 360);
  }
});
