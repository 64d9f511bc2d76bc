import { after } from "node:test";
import { startServer } from "./server";
import { launch, Visitor } from "./visitor";

export const server = await startServer();
export const browser = await launch();
export const visitor = new Visitor(await browser.newPage(), server.address);

after(() => browser.close());

/** With storage and caches of its own. */
export async function asStranger(visit: (stranger: Visitor) => Promise<void>): Promise<void> {
  const context = await browser.createBrowserContext();
  try {
    await visit(new Visitor(await context.newPage(), server.address));
  } finally {
    await context.close();
  }
}
