// Uses the built site as a person would, in the Chromium or Firefox on PATH.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { gzipSync } from "node:zlib";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { fromRoot } from "./server";

export const isFirefox = process.env.BROWSER === "firefox";

// Without a graphics card, a moving progress bar would take a third of the time.
const CHROMIUM_FLAGS = [
  "--force-prefers-reduced-motion",
  "--disable-gpu",
  "--disable-quic",
  "--disable-component-update",
];

export const corpusText = (path: string) =>
  readFileSync(fromRoot(`tests/data/programs/${path}`), "utf8");

export async function launch(): Promise<Browser> {
  const names = isFirefox ? ["firefox-esr", "firefox"] : ["chromium", "chromium-browser"];
  const executablePath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  assert.ok(executablePath, `these tests need ${names[0]} on PATH`);
  // Chromium refuses to start as root without this.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch({
    browser: isFirefox ? "firefox" : "chrome",
    executablePath,
    args: isFirefox ? [] : [...CHROMIUM_FLAGS, ...asRoot],
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
    defaultViewport: { width: 1280, height: 800 },
    protocolTimeout: 600_000,
  });
}

export class Visitor {
  constructor(
    readonly page: Page,
    private readonly address: string,
  ) {
    page.setDefaultTimeout(Number(process.env.WAIT_MS ?? 120_000));
  }

  /** Keeps the page, and so its runtimes, once it is open. */
  async go(place: Record<string, string>): Promise<void> {
    const hash = `#${new URLSearchParams(place)}`;
    if (!this.page.url().startsWith(this.address)) await this.page.goto(this.address + hash);
    await this.page.evaluate((wanted) => (location.hash = wanted), hash);
    await this.page.waitForSelector(`main[data-problem="${place.problem ?? ""}"]`);
  }

  /** Of all that the page has loaded so far. */
  async compressedBytes(): Promise<number> {
    const loaded = await this.page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    return ["index.html", ...loaded.map((name) => name.replace(this.address, ""))]
      .map((file) => gzipSync(readFileSync(fromRoot(`build/site/${file}`))).length)
      .reduce((sum, size) => sum + size);
  }

  async paste(text: string, editor = "#program"): Promise<void> {
    await this.page.waitForSelector(`${editor} .cm-content`);
    await this.page.focus(`${editor} .cm-content`);
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press("a");
    await this.page.keyboard.up("Control");
    await this.page.keyboard.press("Backspace");
    await this.page.$eval(
      `${editor} .cm-content`,
      (content, pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        content.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
      },
      text,
    );
  }

  async value(selector: string): Promise<string> {
    await this.page.waitForSelector(selector);
    return this.page.$eval(selector, (box) => (box as HTMLInputElement).value);
  }

  async fill(selector: string, text: string): Promise<void> {
    await this.page.waitForSelector(selector);
    await this.page.$eval(
      selector,
      (box, value) => {
        Object.assign(box, { value });
        for (const type of ["input", "change"]) box.dispatchEvent(new Event(type));
      },
      text,
    );
  }

  async click(selector: string): Promise<void> {
    await this.page.locator(selector).click();
  }

  async text(selector: string): Promise<string> {
    await this.page.waitForSelector(selector);
    return this.page.$eval(selector, (element) => (element as HTMLElement).innerText);
  }

  async see(selector: string, words: string): Promise<void> {
    await this.page.waitForFunction(
      (where, wanted) => document.querySelector(where)?.textContent?.includes(wanted),
      { polling: 50 },
      selector,
      words,
    );
  }

  /** Presses a button that starts some judging, and waits for its end. */
  async finish(button: string) {
    await this.page.evaluate(`self.stages = new Set();
      self.watcher ??= new MutationObserver(() => stages.add(document.querySelector(".progress span")?.textContent));
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true });`);
    await this.click(button);
    await this.page.waitForFunction(() => !document.querySelector("#stop"), {
      polling: "mutation",
    });
    return this.page.$eval(".result", (card) => {
      const { verdict, remarks } = card.querySelector<HTMLElement>(".headline")?.dataset ?? {};
      const input = card.querySelector("#failing-input pre")?.textContent;
      return { verdict, remarks, input, text: (card as HTMLElement).innerText };
    });
  }

  /** All that the progress bar has said in the latest judging. */
  async stages(): Promise<string> {
    return String(await this.page.evaluate("[...stages].join()"));
  }

  async judge(problem: string, program: string) {
    await this.go({ problem });
    await this.paste(program);
    return this.finish("#judge");
  }
}
