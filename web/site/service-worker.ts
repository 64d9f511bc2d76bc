// Keeps the site's own files for use offline. programs/downloads.ts keeps the runtimes.
declare const BUILD: { files: string[]; version: string };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// Other sites may share this origin.
const PREFIX = `unstuck site ${new URL(".", location.href).pathname} `;
const CACHE = PREFIX + BUILD.version;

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
  return request.mode === "navigate" ? fetch(request).catch(() => kept) : kept;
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
