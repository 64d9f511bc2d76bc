// The size of the first screen, and the time until it can be used, with an empty cache each time.
import { startServer } from "../test/site/server";
import { launch, Visitor } from "../test/site/visitor";
import { load } from "./figures";

const { address } = await startServer();
const browser = await launch();
for (let visit = 0; visit < 5; visit++) {
  const context = await browser.createBrowserContext();
  const visitor = new Visitor(await context.newPage(), address);
  await visitor.go({});
  await visitor.page.waitForSelector(".choice");
  const milliseconds = await visitor.page.evaluate(() => performance.now());
  console.log(`${await visitor.compressedBytes()} bytes, ${milliseconds.toFixed(0)} ms; ${load()}`);
  await context.close();
}
await browser.close();
