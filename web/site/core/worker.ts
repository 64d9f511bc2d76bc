import { expose, wrap } from "comlink";
import { startCore } from "./module";
import type { Host, Outcome } from "./protocol";

let serve: (request: object) => Promise<Outcome>;

const core = {
  async start(module: WebAssembly.Module, hostPort: MessagePort): Promise<void> {
    const host = wrap<Host>(hostPort);
    serve = await startCore(module, {
      answer: (question) => host.answer(question),
      hear: (news) => void host.hear(news),
    });
  },
  serve: (request: object) => serve(request),
};

export type CoreWorker = typeof core;
expose(core);
