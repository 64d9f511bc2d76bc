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

const TICK_MS = 50;
/** A hidden tab's timers tick once a second. A longer gap means that the tab or the machine slept. */
const LONGEST_TICK_MS = 1100;
/** With less of a core than this, waiting for a time limit would take too long. */
const LEAST_SHARE = 1 / 16;

/**
 * How long a run is left past its limit, for the retries of deep recursion. A runner that can stop a
 * program by itself gets the most, since a restart is dear.
 */
function graceMs({ watchesClock }: Executable, { cpuMs }: Job): number {
  const [least, most] = [100, 2000];
  return watchesClock ? most : Math.max(least, Math.min(cpuMs / 2, most));
}

interface Instance {
  frame: HTMLIFrameElement;
  runner: Promise<Remote<Runner>>;
  loaded: Set<Executable>;
  isBusy?: boolean;
}

export class Sandbox {
  #instance?: Instance;
  /** How much of a core the runs get, and when that was measured. */
  #share = { value: 1, at: -Infinity };

  constructor(
    private readonly script: string,
    private readonly files: Files,
  ) {}

  async start(): Promise<void> {
    await this.#running().runner;
  }

  /** Ends the run under way, whose promise then never settles, and forgets every program. */
  reset(): void {
    if (this.#instance?.isBusy) this.#stop();
    this.#instance?.loaded.clear();
    void this.#instance?.runner.then((runner) => runner.forget());
  }

  async load(executable: Executable): Promise<string | null> {
    const instance = this.#running();
    const complaints = await (await instance.runner).load(executable);
    instance.loaded.add(executable);
    return complaints;
  }

  /** Times are the wall clock's, less the part that went to other work. */
  async run(executable: Executable, job: Job): Promise<Run> {
    const noticeableMs = 200;
    for (let attempt = 1; ; ++attempt) {
      // The share may have fallen again by the end of a retry, so those get more.
      const wallMs = (job.cpuMs * (attempt + 1)) / 2 / this.#share.value;
      const run = await this.#timed(executable, { ...job, cpuMs: wallMs });
      const isLate = run.ending === "out_of_time";
      if (isLate || run.cpuMs > noticeableMs) await this.#measureShare();
      const cpuMs = Math.round(run.cpuMs * this.#share.value);
      if (isLate && this.#share.value === LEAST_SHARE) return { ...run, ending: "busy" };
      if (!isLate || cpuMs > 0.7 * job.cpuMs) return { ...run, cpuMs };
      if (attempt === 3) return { ...run, ending: "busy" };
    }
  }

  async #measureShare(): Promise<void> {
    if (performance.now() - this.#share.at < 1500) return;
    const value = await (await this.#running().runner).coreShare();
    // One short look is noisy, so a recent one counts too.
    const isRecent = performance.now() - this.#share.at < 30_000;
    const mean = isRecent ? (value + this.#share.value) / 2 : value;
    this.#share = { value: Math.max(mean, LEAST_SHARE), at: performance.now() };
  }

  async #timed(executable: Executable, job: Job): Promise<Run> {
    const instance = this.#running();
    if (!instance.loaded.has(executable)) await this.load(executable);
    const runner = await instance.runner;
    let [awakeMs, last, timer] = [0, performance.now(), 0];
    const tick = () => {
      const gap = performance.now() - last;
      last += gap;
      return (awakeMs += Math.min(gap, LONGEST_TICK_MS));
    };
    const late = new Promise<Run>((resolve) => {
      timer = window.setInterval(() => {
        if (instance !== this.#instance) return clearInterval(timer);
        if (tick() < job.cpuMs + graceMs(executable, job)) return;
        const nothing = { peakBytes: 0, output: new Uint8Array(), errors: "" };
        resolve({ ending: "out_of_time", cpuMs: awakeMs, spoiled: true, ...nothing });
      }, TICK_MS);
    });
    instance.isBusy = true;
    const running = runner.run(executable.id, job);
    const run = await Promise.race([running, late]).finally(() => clearInterval(timer));
    instance.isBusy = false;
    if (run.spoiled && instance === this.#instance) this.#stop();
    return { ...run, cpuMs: Math.min(run.cpuMs, tick()) };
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
    const started = runner.start(this.files).then(() => runner);
    return (this.#instance = { frame, runner: started, loaded: new Set() });
  }
}
