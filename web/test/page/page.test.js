import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { explained, opened, root, scratch, unstuck } from "./browser.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
async function position(page) {
  const [step, last] = (await page.innerText("#counter")).split(" / ").map(Number);
  return { step, last };
}

/**
 * @param {Page} page
 * @param {string} key
 */
async function stepAfter(page, key) {
  await page.keyboard.press(key);
  return (await position(page)).step;
}

/** The texts of a drawing that stick out of it or lie on one another. */
function misplacedTexts() {
  const drawing = document.querySelector("svg[role=img]");
  if (!drawing) return ["no drawing"];
  const frame = drawing.getBoundingClientRect();
  const texts = [...drawing.querySelectorAll("text")].filter((text) => text.textContent);
  const boxes = texts.map((text) => text.getBoundingClientRect());
  const slack = 3; // a text's box is taller than its letters
  /** @type {(a: DOMRect, b: DOMRect) => boolean} */
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top + slack < b.bottom && b.top + slack < a.bottom;
  /** @type {(box: DOMRect) => boolean} */
  const misplaced = (box) =>
    box.left < frame.left ||
    box.right > frame.right ||
    box.bottom > frame.bottom ||
    boxes.some((other) => other !== box && overlap(box, other));
  return texts.filter((_, index) => misplaced(boxes[index])).map((text) => text.textContent);
}

for (const puzzle of ["eggs", "penguin", "ladder"]) {
  const words = [puzzle, `examples/${puzzle}.in`];
  const answer = unstuck(["solve", ...words]).trim();
  const largest = unstuck(["gen", puzzle, "--seed", "1"]);

  test(`${puzzle}: the keys step through the play and the search to the answer`, () =>
    explained({ words }, async (page) => {
      const { last } = await position(page);
      const start = await page.innerHTML("#stage");
      assert.equal(await stepAfter(page, "ArrowLeft"), 0);
      for (let step = 1; step <= last; ++step)
        assert.equal(await stepAfter(page, "ArrowRight"), step);
      assert.match(await page.innerText("#caption"), new RegExp(`^Answer: ${answer}\\.`));
      assert.notEqual(await page.innerHTML("#stage"), start);
      assert.equal(await stepAfter(page, "ArrowRight"), last);
      assert.equal(await stepAfter(page, "ArrowLeft"), last - 1);
      assert.equal(await stepAfter(page, "Home"), 0);

      const calls = page.locator("#tree li:not([hidden])");
      assert.equal(await stepAfter(page, "v"), 0);
      assert.equal(await calls.count(), 1);
      await page.keyboard.press("ArrowRight");
      assert.equal(await calls.count(), 2);
      await page.keyboard.press("End");
      assert.equal(await calls.count(), await page.locator("#tree li").count());
      assert.match(await page.innerText("#caption"), new RegExp(` ${answer}\\.$`));
    }));

  test(`${puzzle}: the largest official case fits a phone, in Korean`, () => {
    const device = { viewport: { width: 360, height: 700 }, hasTouch: true };
    return explained({ words: [puzzle, "--lang", "ko"], input: largest, device }, async (page) => {
      await page.tap("#last");
      assert.match(await page.innerText("#caption"), /^답: /);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      assert.deepEqual(await page.evaluate(misplacedTexts), []);
      const { scale, hidden } = await page.locator("#stage").evaluate((stage) => ({
        scale: stage instanceof SVGSVGElement ? (stage.getScreenCTM()?.a ?? 0) : 0,
        hidden: stage.clientWidth - (stage.parentElement?.clientWidth ?? 0),
      }));
      assert.ok(scale > 0.6, `drawn at ${scale}`);
      if (puzzle === "penguin") assert.ok(hidden <= 0, "the tree is cut off");

      await page.tap("#tabs :last-child");
      await page.tap("#last");
      for (const part of ["#next", "#tree [aria-current]"]) {
        const box = await page.locator(part).boundingBox();
        assert.ok(box && box.y >= 0 && box.y + box.height <= 700, `${part} is out of sight`);
      }
    });
  });

  test(`${puzzle}: no text of the largest picture overlaps or is cut off`, () =>
    explained({ words: [puzzle], input: largest, file: "picture.svg" }, async (page) => {
      assert.deepEqual(await page.evaluate(misplacedTexts), []);
    }));
}

test("the mouse plays, pauses, steps and scrubs", () =>
  explained({ words: ["penguin", "examples/penguin.in"] }, async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.click("#play");
    await page.clock.runFor(2500);
    await page.keyboard.press("Space");
    await page.clock.runFor(2500);
    await page.click("#next");
    assert.equal((await position(page)).step, 3);
    await page.locator("#scrub").fill("5");
    await page.click("#back");
    assert.equal((await position(page)).step, 4);
    await page.keyboard.press("Space");
    await page.clock.runFor(60_000);
    assert.match(await page.innerText("#caption"), /^Answer: /);
    assert.equal(await page.innerText("#play"), "Play");
  }));

test("each view keeps its step, and the slider agrees with the page after Back", () =>
  explained({ words: ["eggs", "examples/eggs.in"] }, async (page) => {
    await page.locator("#scrub").fill("2");
    assert.equal(await stepAfter(page, "v"), 0);
    assert.equal(await stepAfter(page, "v"), 2);
    await page.goto("about:blank");
    await page.goBack();
    assert.equal(Number(await page.inputValue("#scrub")), (await position(page)).step);
  }));

test("the keys are left to the browser while the player is out of sight", () => {
  const device = { viewport: { width: 900, height: 150 } };
  return explained({ words: ["penguin", "examples/penguin.in"], device }, async (page) => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    assert.equal(await stepAfter(page, "End"), 0);
    await page.locator("#controls").scrollIntoViewIfNeeded();
    assert.notEqual(await stepAfter(page, "End"), 0);
  });
});

test("the largest ladder takes half of a wide pane", () => {
  const input = unstuck(["gen", "ladder", "--family", "dense"]);
  return explained({ words: ["ladder"], input }, async (page) => {
    const width = await page.locator("#stage").evaluate((stage) => {
      if (!(stage instanceof SVGSVGElement)) return 0;
      return stage.getBBox().width * (stage.getScreenCTM()?.a ?? 0);
    });
    assert.ok(width > 480, `${width} px wide`);
  });
});

test("the theme follows the system until it is switched, and a file name stays text", () => {
  const input = path.join(scratch, "<img src=x>&{body}.in");
  copyFileSync(path.join(root, "examples/eggs.in"), input);
  return explained({ words: ["eggs", input], device: { colorScheme: "dark" } }, async (page) => {
    const redness = () =>
      page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)));
    assert.ok((await redness()) < 64);
    await page.click("#theme");
    assert.ok((await redness()) > 192);
    await page.reload();
    assert.ok((await redness()) > 192);
    assert.equal(await page.innerText("h1"), "Egg breaking: <img src=x>&{body}.in");
  });
});

test("a report steps through a trace beside the source", async () => {
  const [source, report] = ["traced.py", "traced.html"].map((name) => path.join(scratch, name));
  writeFileSync(source, "n = int(input())\n\nn += 5\nprint(n)\n");
  const words = ["judge", "eggs", source, "--case", "-", "--trace", "--report", report];
  assert.throws(() => unstuck(words, "2\n1 5\n1 5\n"), { status: 1 });
  await opened(report, async (page) => {
    await page.click(".trace button:last-of-type");
    assert.equal(await page.innerText(".trace-source [aria-current]"), "n += 5");
    assert.equal(await page.innerText(".trace-steps [aria-current]"), "3 n = 7");
    assert.equal(await stepAfter(page, "ArrowRight"), 0);
    assert.equal(await page.innerText(".trace output"), "3 / 3");
  });
});
