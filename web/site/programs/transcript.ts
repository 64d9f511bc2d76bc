import { type Halt, Halted, type Job, type Run } from "./runner";

const KEPT_ERROR_CHARACTERS = 32 << 10;
const now = performance.now.bind(performance);

/** The clock, standard output and standard error of one run. */
export class Transcript {
  #start = now();
  #output = "";
  #errors = "";
  #decoders = { 1: new TextDecoder(), 2: new TextDecoder() };

  constructor(private readonly job: Job) {}

  get elapsedMs(): number {
    return now() - this.#start;
  }

  get isLate(): boolean {
    return this.elapsedMs > this.job.cpuMs;
  }

  write(descriptor: 1 | 2, data: string | Uint8Array): void {
    const text =
      typeof data === "string" ? data : this.#decoders[descriptor].decode(data, { stream: true });
    if (descriptor === 1) {
      this.#output += text;
      if (this.#output.length > this.job.outputBytes) throw new Halted({ ending: "flooded" });
      return;
    }
    this.#errors += text;
    if (this.#errors.length > 4 * KEPT_ERROR_CHARACTERS) {
      const [start, end] = [KEPT_ERROR_CHARACTERS, -KEPT_ERROR_CHARACTERS];
      this.#errors = `${this.#errors.slice(0, start)}\n...\n${this.#errors.slice(end)}`;
    }
  }

  finish(halt: Halt, peakBytes = 0): Run {
    const cpuMs = Math.round(this.elapsedMs);
    return { ...halt, cpuMs, peakBytes, output: this.#output, errors: this.#errors };
  }
}
