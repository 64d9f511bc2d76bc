// A worker for programs that we do not trust. It starts from a sandboxed frame, so it has no origin
// and with that no storage, and it inherits the frame's policy, which allows no connection.
import { type Remote, wrap } from "comlink";
import type { Executable, Files, Job, Run, Runner } from "./runner";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

const WORKER = `onmessage = ({ data, ports }) => {
  onmessage = null;
  self.port = ports[0];
  (0, eval)(data);
};`;

const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, ports }) => {
  self.worker = new Worker("data:text/javascript,${encodeURIComponent(WORKER)}", { type: "module" });
  worker.postMessage(data, ports);
};
</script>`;

/**
 * How long a run is left past its limit. A browser has only the wall clock, which also counts other
 * work and the retries of deep recursion. A runner that can stop a program by itself gets the most,
 * since a restart is dear.
 */
function graceMs({ watchesClock }: Executable, { cpuMs }: Job): number {
  const [least, most] = [300, 2000];
  return watchesClock ? most : Math.max(least, Math.min(cpuMs, most));
}

interface Instance {
  frame: HTMLIFrameElement;
  runner: Promise<Remote<Runner>>;
  loaded?: Executable;
  isBusy?: boolean;
}

export class Sandbox {
  #instance?: Instance;

  constructor(
    private readonly script: string,
    private readonly files: Files,
  ) {}

  async start(): Promise<void> {
    await this.#running().runner;
  }

  stopIfBusy(): void {
    if (this.#instance?.isBusy) this.#stop();
  }

  async load(executable: Executable): Promise<string | null> {
    const instance = this.#running();
    const complaints = await (await instance.runner).load(executable);
    instance.loaded = executable;
    return complaints;
  }

  async run(executable: Executable, job: Job): Promise<Run> {
    const instance = this.#running();
    if (instance.loaded !== executable) await this.load(executable);
    const runner = await instance.runner;
    const cpuMs = job.cpuMs + graceMs(executable, job);
    let timer = 0;
    const late = new Promise<Run>((resolve) => {
      const run = { cpuMs, peakBytes: 0, output: "", errors: "", spoiled: true };
      timer = window.setTimeout(() => resolve({ ending: "out_of_time", ...run }), cpuMs);
    });
    instance.isBusy = true;
    const run = await Promise.race([runner.run(job), late]).finally(() => clearTimeout(timer));
    instance.isBusy = false;
    if (run.spoiled && instance === this.#instance) this.#stop();
    return run;
  }

  #stop(): void {
    this.#instance?.frame.remove();
    this.#instance = undefined;
  }

  #running(): Instance {
    if (this.#instance) return this.#instance;
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
    frame.sandbox.add("allow-scripts");
    document.body.append(frame);
    const { port1, port2 } = new MessageChannel();
    frame.onload = () => frame.contentWindow?.postMessage(this.script, "*", [port2]);
    const runner = wrap<Runner>(port1);
    return (this.#instance = { frame, runner: runner.start(this.files).then(() => runner) });
  }
}
