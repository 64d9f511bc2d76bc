// What the browser keeps for us and can be had again: downloads, builds and packs of tests.
import { signal } from "@preact/signals";
import runtimes from "virtual:runtimes";
import coreAddress from "core.wasm?url";

type Shelf = "runtimes" | "problems" | "made";

const MOST_BYTES = { runtimes: Infinity, problems: 50e6, made: 400e6 };

/** Something could not be kept. That costs only time. */
export const isStorageFull = signal(false);

/** A private window or a plain http address may have no cache. Other sites may share the origin. */
export async function openCache(shelf: Shelf): Promise<Cache | undefined> {
  try {
    return await caches.open(`unstuck ${shelf} ${new URL(".", location.href).pathname}`);
  } catch {
    return undefined;
  }
}

export async function kept(shelf: Shelf, address: string): Promise<ArrayBuffer | undefined> {
  try {
    return await (await (await openCache(shelf))?.match(address))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/** A cache lists its entries from the oldest on. */
async function trim(cache: Cache, mostBytes: number): Promise<void> {
  let total = 0;
  for (const request of (await cache.keys()).toReversed()) {
    total += Number(request.headers.get("x-bytes"));
    if (total > mostBytes) await cache.delete(request);
  }
}

export async function keep(shelf: Shelf, address: string, bytes: BufferSource): Promise<void> {
  const cache = await openCache(shelf);
  try {
    const request = new Request(address, { headers: { "x-bytes": String(bytes.byteLength) } });
    await cache?.put(request, new Response(bytes));
    if (cache) await trim(cache, MOST_BYTES[shelf]);
  } catch {
    isStorageFull.value = true;
  }
}

/** What one release of the core or of a runtime has made is not taken for another's. */
async function addressOf(key: string): Promise<string> {
  const text = new TextEncoder().encode(JSON.stringify([coreAddress, runtimes, key]));
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", text));
  return `made/${hash.join("-")}`;
}

export const made = {
  async load(key: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const bytes = isSecureContext ? await kept("made", await addressOf(key)) : undefined;
    return bytes && new Uint8Array(bytes);
  },

  async save(key: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    if (isSecureContext) await keep("made", await addressOf(key), bytes);
  },
};
