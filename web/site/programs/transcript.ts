import { type Halt, Halted, type Job, now, type Run } from "./runner";

const KEPT_ERROR_CHARACTERS = 32 << 10;
const encoder = new TextEncoder();

/** The clock, standard output and standard error of one run. */
export class Transcript {
  #start = now();
  #output = new Uint8Array(256);
  #outputLength = 0;
  #errors = "";
  #decoder = new TextDecoder();

  constructor(private readonly job: Job) {}

  get elapsedMs(): number {
    return now() - this.#start;
  }

  get isLate(): boolean {
    return this.elapsedMs > this.job.cpuMs;
  }

  write(descriptor: 1 | 2, data: string | Uint8Array): void {
    if (descriptor === 1)
      return this.#print(typeof data === "string" ? encoder.encode(data) : data);
    this.#errors += typeof data === "string" ? data : this.#decoder.decode(data, { stream: true });
    const kept = KEPT_ERROR_CHARACTERS;
    if (this.#errors.length > 4 * kept) {
      this.#errors = `${this.#errors.slice(0, kept)}\n...\n${this.#errors.slice(-kept)}`;
    }
  }

  finish(halt: Halt, peakBytes = 0): Run {
    const output = this.#output.slice(0, this.#outputLength);
    return { ...halt, cpuMs: Math.round(this.elapsedMs), peakBytes, output, errors: this.#errors };
  }

  #print(bytes: Uint8Array): void {
    const length = this.#outputLength + bytes.length;
    if (length > this.job.outputBytes) throw new Halted({ ending: "flooded" });
    if (length > this.#output.length) {
      const larger = new Uint8Array(2 * length);
      larger.set(this.#output);
      this.#output = larger;
    }
    this.#output.set(bytes, this.#outputLength);
    this.#outputLength = length;
  }
}
