// Keeps the site's own files for use offline. programs/downloads.ts keeps the runtimes and problems.
declare const BUILD: { files: string[]; version: string };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// Other sites may share this origin.
const PREFIX = `unstuck site ${new URL(".", location.href).pathname} `;
const CACHE = PREFIX + BUILD.version;

/** How long a server that hangs is waited for. */
const PATIENCE_MS = 2500;

function on(type: string, listener: (event: WorkerEvent) => void): void {
  addEventListener(type, (event) => listener(event as WorkerEvent));
}

async function dropOlderBuilds(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** A file's name holds its hash, so only the page itself is asked for anew. */
async function respond(request: Request): Promise<Response> {
  const kept = await (
    await caches.open(CACHE)
  ).match(request, { ignoreSearch: true, ignoreVary: true });
  if (!kept) return fetch(request);
  if (request.mode !== "navigate") return kept;
  const fresh = fetch(request).then(async (response) =>
    response.ok && (await response.clone().blob()) ? response : kept,
  );
  const late = new Promise<Response>((resolve) => setTimeout(() => resolve(kept), PATIENCE_MS));
  return Promise.race([fresh.catch(() => kept), late]);
}

on("install", (event) => {
  const files = ["./", ...BUILD.files].map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(files)));
});
on("activate", (event) => {
  const clients = Reflect.get(globalThis, "clients") as { claim(): Promise<void> };
  event.waitUntil(dropOlderBuilds().then(() => clients.claim()));
});
on("fetch", (event) => {
  if (!event.request.url.endsWith(".bin")) event.respondWith(respond(event.request));
});
