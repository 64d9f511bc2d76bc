// A plain static server on loopback, with the site under a sub-path and no special headers.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

const SUB_PATH = "/some/where/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export const fromRoot = (path: string) => new URL(`../../../${path}`, import.meta.url);

export async function startServer() {
  // Each trouble strikes the paths that match it.
  const never = /$^/;
  const state = {
    requests: [] as string[],
    refuses: never,
    hangs: never,
    isUnavailable: never,
    truncates: never,
  };
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://127.0.0.1").pathname;
    const file = path.slice(SUB_PATH.length) || "index.html";
    state.requests.push(path);
    if (state.refuses.test(path)) return void request.socket.destroy();
    if (state.hangs.test(path)) return;
    if (state.isUnavailable.test(path)) return void response.writeHead(503).end();
    if (!path.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    readFile(fromRoot(`build/site/${file}`)).then(
      (bytes) =>
        response
          .setHeader("content-type", TYPES[extname(file)] ?? "text/plain")
          .end(state.truncates.test(path) ? bytes.subarray(0, -20) : bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`;
  return Object.assign(state, { address });
}
