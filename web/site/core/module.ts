// The other side of src/browser/host.cpp.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import type { Host, Message, News, Outcome, Question } from "./protocol";

/** Without JSPI the core cannot wait for a program, though it can do all the rest. */
export const canWait = "Suspending" in WebAssembly;

/** The function that it returns takes one request at a time. */
export async function startCore(module: WebAssembly.Module, host?: Host) {
  let ready: Uint8Array[] = [];
  let outcome: Outcome;
  const bytes = (start: number, length?: number) =>
    new Uint8Array(exports.memory.buffer, start >>> 0, length);
  const message = (start: number, length: number): unknown =>
    JSON.parse(new TextDecoder().decode(bytes(start, length)));

  /** Returns the length of the JSON and the bytes together, with a zero between them. */
  function hold({ bytes: beside = new Uint8Array(), ...rest }: Message): number {
    ready = [new TextEncoder().encode(`${JSON.stringify(rest)}\0`), beside];
    return ready[0].length + beside.length;
  }

  async function ask(start: number, length: number, table: number, count: number) {
    const spans = new Uint32Array(exports.memory.buffer, table >>> 0, 2 * count);
    const attachments = Array.from({ length: count }, (_, index) =>
      bytes(spans[2 * index], spans[2 * index + 1]).slice(),
    );
    const question = { ...(message(start, length) as object), attachments } as Question;
    return hold((await host?.answer(question)) ?? {});
  }

  const log = ConsoleStdout.lineBuffered(console.error);
  const wasi = new WASI([], [], [new OpenFile(new File([])), log, log], { debug: false });
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    env: { emscripten_notify_memory_growth: () => undefined },
    host: {
      ask: canWait ? new WebAssembly.Suspending(ask) : ask,
      receive(start: number) {
        bytes(start).set(ready[0]);
        bytes(start).set(ready[1], ready[0].length);
        ready = [];
      },
      tell(start: number, length: number) {
        const news = message(start, length) as Outcome | News;
        if ("progress" in news || "early" in news) host?.hear(news);
        else outcome = news;
      },
    },
  });
  const exports = instance.exports as { memory: WebAssembly.Memory; serve(bytes: number): void };
  wasi.initialize({ exports });
  const serve = canWait ? WebAssembly.promising(instance.exports.serve) : exports.serve.bind(null);

  return async (request: Message): Promise<Outcome> => {
    await serve(hold(request));
    return outcome;
  };
}
