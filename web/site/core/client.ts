import { expose, type Remote, transfer, wrap } from "comlink";
import address from "core.wasm?url";
import { DownloadFailure, fetched } from "../programs/downloads";
import type { Host, Requests, Text } from "./protocol";
import type { CoreWorker } from "./worker";
import Worker from "./worker?worker";

/** The core's own words on why it cannot do something. */
export class Refusal extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}

let compiled: WebAssembly.Module | undefined;

/** The core in a worker, which starts on first use and again after `stop`. */
export class Core {
  #worker?: InstanceType<typeof Worker>;
  #started?: Promise<Remote<CoreWorker>>;
  #isBusy = false;
  #fail: (error: unknown) => void = () => undefined;

  constructor(private readonly host?: Host) {}

  /** Abandons the request before it, if that has not ended. An abandoned request never settles. */
  async request<Kind extends keyof Requests>(
    kind: Kind,
    details: Requests[Kind][0],
  ): Promise<Requests[Kind][1]> {
    this.stop();
    this.#isBusy = true;
    try {
      const failed = new Promise<never>((_, reject) => (this.#fail = reject));
      const serving = this.start().then(async (core) => core.serve({ kind, ...details }));
      const outcome = await Promise.race([serving, failed]);
      this.#isBusy = false;
      if ("refusal" in outcome) throw new Refusal(outcome.refusal);
      return outcome.reply as Requests[Kind][1];
    } finally {
      this.stop(); // after a trap, its memory may be in any state
    }
  }

  stop(): void {
    if (!this.#isBusy) return;
    this.#isBusy = false;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#started = undefined;
  }

  start(): Promise<Remote<CoreWorker>> {
    this.#started ??= this.#launch().catch((error: unknown) => {
      this.#started = undefined;
      throw error;
    });
    return this.#started;
  }

  async #launch(): Promise<Remote<CoreWorker>> {
    const worker = (this.#worker = new Worker());
    const lost = new Promise<never>((_, reject) => {
      worker.onerror = () => reject(new DownloadFailure());
    });
    const core = wrap<CoreWorker>(worker);
    const { port1, port2 } = new MessageChannel();
    const host: Host = {
      hear: (news) => worker === this.#worker && this.host?.hear(news),
      // An error would lose its class on the way through the worker.
      answer: (question) =>
        new Promise((resolve) => {
          const fail = (error: unknown) => worker === this.#worker && this.#fail(error);
          if (worker === this.#worker) this.host?.answer(question).then(resolve, fail);
        }),
    };
    expose(host, port1);
    const starting = async () => {
      compiled ??= await WebAssembly.compile(await fetched(address));
      await core.start(compiled, transfer(port2, [port2]));
    };
    await Promise.race([starting(), lost]);
    return core;
  }
}
