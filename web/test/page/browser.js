// Makes pages with the real binary and opens them in the Chromium on PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const scratch = mkdtempSync(path.join(tmpdir(), "unstuck-page-"));
const binary = path.resolve(root, process.env.UNSTUCK ?? "build/release/unstuck");

function findChromium() {
  const found = (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => path.join(folder, name)))
    .find(existsSync);
  assert.ok(found, "these tests need chromium on PATH");
  return found;
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic"],
});

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/**
 * @param {string[]} words
 * @param {string} [input]
 */
export function unstuck(words, input) {
  const env = { ...process.env, LC_ALL: "C" };
  return execFileSync(binary, words, {
    cwd: root,
    env,
    input,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
}

/**
 * Runs `check` on what `explain` writes, and fails on any console error or request.
 *
 * @param {{words: string[], input?: string, file?: string, device?: BrowserContextOptions}} what
 * @param {(page: Page) => Promise<void>} check
 */
export async function explained({ words, input, file = "page.html", device }, check) {
  const output = path.join(scratch, file);
  unstuck(["explain", ...words, "-o", output], input);
  await opened(output, check, device);
}

/**
 * The same for a file that is there already.
 *
 * @param {string} output
 * @param {(page: Page) => Promise<void>} check
 * @param {BrowserContextOptions} [device]
 */
export async function opened(output, check, device) {
  const address = pathToFileURL(output).href;
  const page = await browser.newPage({ offline: true, ...device });
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() === address || faults.push(request.url()));
  try {
    await page.goto(address);
    await check(page);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}
