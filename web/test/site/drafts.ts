// Nothing that a visitor has typed is lost, or replaced unasked.
import assert from "node:assert/strict";
import { test } from "node:test";
import { asStranger, server } from "./session";
import { Visitor } from "./visitor";

const EDITOR = "#program .cm-content";

test("what the first release saved, and its links, still open", () =>
  asStranger(async (visitor) => {
    const saved = {
      "program eggs": { text: "old eggs", language: "c" },
      "input eggs": "1\n7 7\n",
      "program own": { text: "old own", language: "" },
      reference: { text: "old reference", language: "" },
      generator: { text: "old generator", language: "python" },
      tests: [{ input: "old input", output: "old output" }],
      seconds: 3,
      language: "ko",
      theme: "dark",
    };
    await visitor.go({});
    await visitor.page.evaluate((all) => {
      for (const [name, value] of all)
        localStorage.setItem(`unstuck ${name}`, JSON.stringify(value));
    }, Object.entries(saved));
    await visitor.page.reload();
    await visitor.go({ problem: "own", view: "judge" });
    await visitor.see(EDITOR, "old own");
    await visitor.see("html[lang=ko][data-theme=dark] #reference", "old reference");
    await visitor.see("#generator", "old generator");
    assert.deepEqual(
      [await visitor.value(".test textarea"), await visitor.value("#seconds")],
      ["old input", "3"],
    );
    await visitor.go({ problem: "eggs" });
    await visitor.see(EDITOR, "old eggs");
    assert.deepEqual(
      [await visitor.value("#own-input"), await visitor.value("#program select")],
      ["1\n7 7\n", "c"],
    );
    await visitor.go({
      problem: "eggs",
      view: "judge",
      input: "2",
      program: "sent",
      language: "cpp",
    });
    await visitor.see(EDITOR, "sent");
    assert.deepEqual(
      [await visitor.value("#own-input"), await visitor.value("#program select")],
      ["2", "cpp"],
    );
  }));

test("a link stays text, does not run, keeps its edits, and replaces nothing for good", () =>
  asStranger(async (visitor) => {
    await visitor.go({ problem: "eggs" });
    await visitor.paste("mine");
    await visitor.fill("#own-input", "my input");
    await visitor.go({ problem: "eggs", program: "<img src=probe>", input: "<b>1" });
    await visitor.see(EDITOR, "<img src=probe>");
    assert.equal(await visitor.page.$(".result"), null);
    await visitor.paste("edited");
    await visitor.page.reload();
    await visitor.see(EDITOR, "edited");
    await visitor.click("#discard");
    await visitor.see(EDITOR, "mine");
    assert.equal(await visitor.value("#own-input"), "my input");
    await visitor.go({ problem: "eggs", program: "theirs" });
    await visitor.click("#keep");
    await visitor.see(EDITOR, "theirs");
    await visitor.click("#program .bring-back");
    await visitor.see(EDITOR, "mine");
  }));

test("a second tab follows the first, and too much to save is said", () =>
  asStranger(async (visitor) => {
    await visitor.go({ problem: "own" });
    const other = new Visitor(await visitor.page.browserContext().newPage(), server.address);
    await other.go({ problem: "own" });
    await other.paste("newer");
    await visitor.page.bringToFront();
    await visitor.see(EDITOR, "newer");
    await visitor.page.$eval("#own-input", (box) => {
      Object.assign(box, { value: `${"1".repeat(99)}\n`.repeat(120_000) }).dispatchEvent(
        new Event("input"),
      );
    });
    await visitor.see(".alerts", "not saved");
    await visitor.click("#program .sharing");
    await visitor.see("#program .share", "too long for a link");
    await visitor.fill("#own-input", "");
    await visitor.page.waitForSelector(".alerts:empty");
  }));

test("a link holds what is on screen, and one that is cut short is refused", () =>
  asStranger(async (visitor) => {
    await visitor.go({ problem: "own" });
    await visitor.click("#sample");
    await visitor.fill("#own-input", "가 & 나");
    await visitor.click("#program .sharing");
    const link = await visitor.value("#program .share input");
    await visitor.page.keyboard.press("Escape");
    await visitor.paste("mine", "#reference");
    await visitor.page.goto(link.slice(0, -9));
    await visitor.see(".alerts", "cut short");
    await visitor.see("#reference .cm-content", "mine");
    await visitor.page.goto(link);
    await visitor.see("#reference .cm-content", "for end in range");
    assert.equal(await visitor.value("#own-input"), "가 & 나");
  }));
