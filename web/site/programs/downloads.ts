// Fetches a runtime or a problem when it is first needed, and keeps it for use offline.
import collection from "virtual:collection";
import runtimes from "virtual:runtimes";
import { keep, kept, openCache } from "../caches";
import type { Files } from "./runner";

export type RuntimeName = keyof typeof runtimes;

export class DownloadFailure extends Error {}
/** The server is well, and has no such file. */
export class NotFound extends DownloadFailure {}

const LONGEST_SILENCE_MS = 20_000;

interface Watch {
  signal?: AbortSignal;
  onBytes?: (more: number) => void;
}

export async function fetched(address: string, { signal, onBytes }: Watch = {}) {
  const silence = new AbortController();
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => silence.abort(), LONGEST_SILENCE_MS);
  };
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      wait();
      onBytes?.(chunk.length);
      controller.enqueue(chunk);
    },
  });
  try {
    wait();
    const signals = signal ? [signal, silence.signal] : [silence.signal];
    const response = await fetch(address, { signal: AbortSignal.any(signals) });
    if (response.status === 404) throw new NotFound(address);
    if (!response.ok) throw new DownloadFailure(address);
    return await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  } catch (cause) {
    throw cause instanceof DownloadFailure ? cause : new DownloadFailure(address, { cause });
  } finally {
    clearTimeout(timer);
  }
}

/** Unpacking checks the whole file, so a partial or damaged one is neither used nor kept. */
function unpacked(packed: ArrayBuffer): Promise<ArrayBuffer> {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** A compressed file whose address changes with its content. */
async function downloaded(
  shelf: "runtimes" | "problems",
  address: string,
  watch: Watch = {},
): Promise<ArrayBuffer> {
  const old = await kept(shelf, address);
  const whole = old && (await unpacked(old).catch(() => undefined));
  if (whole) {
    watch.onBytes?.(old.byteLength);
    return whole;
  }
  const packed = await fetched(address, watch);
  const bytes = await unpacked(packed).catch((cause: unknown) => {
    throw new DownloadFailure(address, { cause });
  });
  await keep(shelf, address, packed);
  return bytes;
}

/** One of the files that `unstuck publish` writes. */
export async function published(name: string): Promise<ArrayBuffer> {
  const steps = name.split("/");
  if (!collection || steps.some((step) => /^\.*$/.test(step))) throw new NotFound(name);
  return downloaded(
    "problems",
    `${collection.folder}/${steps.map(encodeURIComponent).join("/")}.bin`,
  );
}

export function sizeOf(runtime: RuntimeName): number {
  return runtimes[runtime].reduce((sum, { bytes }) => sum + bytes, 0);
}

export async function isKept(runtime: RuntimeName): Promise<boolean> {
  const cache = await openCache("runtimes");
  const found = runtimes[runtime].map(async ({ address }) => cache?.match(address));
  return (await Promise.all(found)).every(Boolean);
}

async function dropOlderVersions(): Promise<void> {
  const cache = await openCache("runtimes");
  const current = Object.values(runtimes).flat();
  for (const { url } of (await cache?.keys()) ?? []) {
    if (!current.some(({ address }) => url.endsWith(address))) await cache?.delete(url);
  }
}

export async function download(runtime: RuntimeName, watch: Watch): Promise<Files> {
  await dropOlderVersions().catch(() => undefined);
  const files = runtimes[runtime].map(
    async ({ name, address }) => [name, await downloaded("runtimes", address, watch)] as const,
  );
  return Object.fromEntries(await Promise.all(files));
}
