// The size of the first screen, and the time until its editor is painted, on a first visit.
//     npm --prefix web/site run bench:first-screen
import { startServer } from "../test/server";
import { launch, Visitor } from "../test/visitor";
import { load, median } from "./figures";

const VISITS = 9;
const NOTE_FIRST_PAINT = `new MutationObserver((_, observer) => {
  if (!document.querySelector(".cm-content")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (self.usableMs = performance.now())));
}).observe(document, { childList: true, subtree: true })`;

const browser = await launch();
const { address } = await startServer();
const times: number[] = [];
let bytes = 0;
for (let visit = 0; visit < VISITS; ++visit) {
  const context = await browser.createBrowserContext();
  const visitor = new Visitor(await context.newPage(), address);
  await visitor.page.evaluateOnNewDocument(NOTE_FIRST_PAINT);
  await visitor.go({ problem: "eggs" });
  times.push(Number(await (await visitor.page.waitForFunction("self.usableMs")).jsonValue()));
  bytes = await visitor.compressedBytes();
  await context.close();
}
console.log(`${(bytes / 1e6).toFixed(2)} MB with gzip`);
console.log(`usable after ${median(times).toFixed(0)} ms, the median of ${VISITS}; ${load()}`);
await browser.close();
