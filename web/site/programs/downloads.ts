// Fetches a runtime when it is first needed, and keeps it for use offline.
import runtimes from "virtual:runtimes";
import type { Files } from "./runner";

export type RuntimeName = keyof typeof runtimes;

export class DownloadFailure extends Error {}

const CACHE = `unstuck runtimes ${new URL(".", location.href).pathname}`;

export async function fetched(address: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(address, { signal }).catch(() => undefined);
  if (!response?.ok) throw new DownloadFailure(address);
  return response;
}

export function sizeOf(runtime: RuntimeName): number {
  return runtimes[runtime].reduce((sum, { bytes }) => sum + bytes, 0);
}

/** A private window or a plain http address may have no cache, which only costs downloads. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(CACHE);
  } catch {
    return undefined;
  }
}

export async function isKept(runtime: RuntimeName): Promise<boolean> {
  const cache = await openCache();
  const found = runtimes[runtime].map(async ({ address }) => cache?.match(address));
  return (await Promise.all(found)).every(Boolean);
}

async function dropOlderVersions(cache: Cache): Promise<void> {
  const current = Object.values(runtimes).flat();
  for (const { url } of await cache.keys()) {
    if (!current.some(({ address }) => url.endsWith(address))) await cache.delete(url);
  }
}

export async function download(
  runtime: RuntimeName,
  signal: AbortSignal,
  onBytes: (done: number) => void,
): Promise<Files> {
  const cache = await openCache();
  let done = 0;
  const counter = () =>
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        onBytes((done += chunk.length));
        controller.enqueue(chunk);
      },
    });
  const files = runtimes[runtime].map(async ({ name, address, bytes }) => {
    const kept = await cache?.match(address);
    if (kept) done += bytes;
    const body = kept?.body ?? (await fetched(address, signal)).body?.pipeThrough(counter());
    const packed = await new Response(body).arrayBuffer();
    // This also checks the file, so a broken one is never kept.
    const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
    const unpacked = await new Response(stream).arrayBuffer();
    if (!kept) await cache?.put(address, new Response(packed)).catch(() => undefined);
    return [name, unpacked] as const;
  });
  const entries = await Promise.all(files).catch((cause: unknown) => {
    throw new DownloadFailure(runtime, { cause });
  });
  if (cache) await dropOlderVersions(cache);
  return Object.fromEntries(entries);
}
