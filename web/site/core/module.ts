// The other side of src/browser/host.cpp.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import type { Host, Outcome, Progress, RunQuestion } from "./protocol";

/** Without JSPI the core cannot wait for a program, though it can do all the rest. */
export const canWait = "Suspending" in WebAssembly;

/** The function that it returns takes one request at a time. */
export async function startCore(module: WebAssembly.Module, host?: Host) {
  let ready = new Uint8Array();
  let outcome: Outcome;
  const bytes = (start: number, length?: number) =>
    new Uint8Array(exports.memory.buffer, start >>> 0, length);
  const message = (start: number, length: number): unknown =>
    JSON.parse(new TextDecoder().decode(bytes(start, length)));
  const hold = (value: unknown) => (ready = new TextEncoder().encode(JSON.stringify(value))).length;

  async function ask(start: number, length: number, inputStart: number, inputLength: number) {
    const input = bytes(inputStart, inputLength).slice();
    return hold(await host?.answer({ ...(message(start, length) as RunQuestion), input }));
  }

  const log = ConsoleStdout.lineBuffered(console.error);
  const wasi = new WASI([], [], [new OpenFile(new File([])), log, log], { debug: false });
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    env: { emscripten_notify_memory_growth: () => undefined },
    host: {
      ask: canWait ? new WebAssembly.Suspending(ask) : ask,
      receive: (start: number) => bytes(start).set(ready),
      tell(start: number, length: number) {
        const news = message(start, length) as Outcome | { progress: Progress };
        if ("progress" in news) host?.onProgress(news.progress);
        else outcome = news;
      },
    },
  });
  const exports = instance.exports as { memory: WebAssembly.Memory; serve(bytes: number): void };
  wasi.initialize({ exports });
  const serve = canWait ? WebAssembly.promising(instance.exports.serve) : exports.serve.bind(null);

  return async (request: object): Promise<Outcome> => {
    await serve(hold(request));
    return outcome;
  };
}
