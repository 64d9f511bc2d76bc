// A compiled C or C++ program, in a new instance for each run. The other side of sysroot/host.h.
import {
  type Executable,
  type Halt,
  Halted,
  isStackOverflow,
  type Job,
  type Run,
  serve,
} from "../runner";
import { Transcript } from "../transcript";
import { deepened, deepStart, leastPages, recursiveFunctions } from "./deep";
import { framesOf, PAGE_BYTES, STACK_BYTES } from "./layout";

const SAMPLE_MS = 10;
/** Linux maps nothing this low, but here it is the far end of the stack. */
const NULL_PAGE_BYTES = 4096;
/** What the null page is filled with. As a pointer, either leads out of the memory. */
const POISONS = [0xa5, 0x5a];

interface Program {
  code: Uint8Array<ArrayBuffer>;
  module: WebAssembly.Module;
  leastPages: number;
  variant: Executable["variant"];
  /** The same, with the functions that have overflowed the browser's stack made deep. */
  deep?: { functions: number[]; module: WebAssembly.Module };
}

function haltFor(error: unknown): Halt {
  if (error instanceof Halted) return error.halt;
  if (isStackOverflow(error)) return { ending: "browser_stack" };
  if (!(error instanceof WebAssembly.RuntimeError)) {
    return { ending: "lacking", feature: String(error) };
  }
  // Linux calls a function through a pointer of another type without complaint.
  if (/signature/.test(error.message)) return { ending: "lacking", feature: "casts of functions" };
  if (/by zero|unrepresentable|overflow/.test(error.message)) return { ending: "bad_division" };
  return { ending: /unreachable/.test(error.message) ? "illegal" : "bad_access" };
}

/** One run. */
class Process {
  error: unknown;
  #transcript: Transcript;
  #memory: WebAssembly.Memory;
  #halt?: Halt;
  /** Where the latest exception was thrown. */
  #thrownAt?: Error;

  constructor(
    private readonly program: Program,
    private readonly job: Job,
    private readonly poison: number,
  ) {
    // A global array costs nothing until it is used, so the limit is on top of those.
    const initial = BigInt(program.leastPages);
    const maximum = initial + BigInt(Math.ceil(job.memoryBytes / PAGE_BYTES));
    const limits = { address: "i64", initial, maximum };
    this.#memory = new WebAssembly.Memory(limits as unknown as WebAssembly.MemoryDescriptor);
    this.#bytes(0n, NULL_PAGE_BYTES).fill(poison);
    this.#transcript = new Transcript(job);
  }

  async run(deep: Program["deep"]): Promise<Run> {
    const { code, module, variant } = this.program;
    const imports = { env: { memory: this.#memory }, host: this.#host() };
    const instance = await WebAssembly.instantiate(deep?.module ?? module, imports);
    try {
      if (deep) await deepStart(code, deep.functions, instance);
      else (instance.exports._start as () => void)();
    } catch (error) {
      this.error = error;
    }
    let halt = this.#halt ?? haltFor(this.error);
    const nullPage = this.#bytes(0n, NULL_PAGE_BYTES);
    if (nullPage.some((byte) => byte !== this.poison)) halt = { ending: "bad_access" };
    // Moving the functions of a deep program has spoilt its table of lines.
    if (variant === "checked" && !deep && /^(aborted|bad_)/.test(halt.ending)) {
      const trace = framesOf((halt.ending === "aborted" && this.#thrownAt) || this.error);
      this.#transcript.write(2, `AddressSanitizer: SEGV\n${trace}`);
    }
    return this.#transcript.finish(halt, this.#usedBytes());
  }

  #bytes(start: bigint, length: bigint | number): Uint8Array {
    if (start < 0 || Number(start) + Number(length) > this.#memory.buffer.byteLength) {
      this.#stop({ ending: "bad_access" });
    }
    return new Uint8Array(this.#memory.buffer, Number(start), Number(length));
  }

  /** Destructors still run while this unwinds the stack, so the first cause is kept. */
  #stop(halt: Halt): never {
    throw new Halted((this.#halt ??= halt));
  }

  #host() {
    const { input, args, files } = this.job;
    const transcript = this.#transcript;
    const commandLine = new TextEncoder().encode(["Main", ...args, ""].join("\0"));
    const all = Object.entries({ "/dev/stdin": input, "/proc/cmdline": commandLine, ...files });
    const text = (start: bigint, length: bigint) =>
      new TextDecoder().decode(this.#bytes(start, length));
    let nextSampleMs = SAMPLE_MS;
    return {
      find(start: bigint, length: bigint) {
        const path = text(start, length).replace(/^\.\//, "");
        return all.findIndex(([name]) => name === path);
      },
      size: (file: number) => all[file][1].length,
      read: (file: number, offset: bigint, into: bigint, length: bigint) => {
        const part = all[file][1].subarray(Number(offset), Number(offset + length));
        this.#bytes(into, part.length).set(part);
        return part.length;
      },
      write: (stream: 1 | 2, start: bigint, length: bigint) => {
        if (!this.#halt) transcript.write(stream, this.#bytes(start, length));
      },
      milliseconds: (since1970: number) => (since1970 ? Date.now() : transcript.elapsedMs),
      trace: (later: number) => {
        if (later) this.#thrownAt = new Error();
        else transcript.write(2, framesOf(new Error()));
      },
      sample: () => {
        if (transcript.isLate) this.#stop({ ending: "out_of_time" });
        if (this.program.variant !== "profiled" || transcript.elapsedMs < nextSampleMs) return;
        nextSampleMs = transcript.elapsedMs + SAMPLE_MS;
        transcript.write(2, `${framesOf(new Error())}\n`);
      },
      exit: (status: number) => this.#stop({ ending: "exited", code: status & 255 }),
      abort: () => this.#stop({ ending: "aborted" }),
      lack: (start: bigint, length: bigint) =>
        this.#stop({ ending: "lacking", feature: text(start, length) }),
    };
  }

  /** As on Linux, a page that was never used does not count. That is dear to find out. */
  #usedBytes(): number {
    const words = new Int32Array(this.#memory.buffer, STACK_BYTES);
    if (2 * words.byteLength < this.job.memoryBytes) return words.byteLength;
    const globalWords = (this.program.leastPages * PAGE_BYTES - STACK_BYTES) / 4;
    let unusedBytes = 0;
    for (let page = 0; page < globalWords; page += 1024) {
      let at = page;
      while (at < page + 1024 && words[at] === 0) ++at;
      if (at === page + 1024) unusedBytes += 4096;
    }
    return words.byteLength - unusedBytes;
  }
}

async function runDeepEnough(program: Program, job: Job, poison: number): Promise<Run> {
  for (let deep: Program["deep"]; ; deep = program.deep) {
    const process = new Process(program, job, poison);
    const run = await process.run(deep);
    if (run.ending !== "browser_stack") return run;
    const known = program.deep?.functions ?? [];
    const functions = [...new Set([...known, ...recursiveFunctions(process.error)])];
    if (functions.length > known.length) {
      const module = await WebAssembly.compile(deepened(program.code, functions));
      program.deep = { functions, module };
    } else if (deep === program.deep) {
      return run;
    }
  }
}

/** A read through a null pointer traps nowhere, but it makes the outcome depend on the poison. */
async function runWithCare(program: Program, job: Job): Promise<Run> {
  const quickMs = 100;
  const run = await runDeepEnough(program, job, POISONS[0]);
  if (!job.isAlone || run.ending !== "exited" || run.cpuMs > quickMs) return run;
  const isRepeated = async (poison: number) => {
    const again = await runDeepEnough(program, job, poison);
    const isSame = again.output.every((byte, at) => byte === run.output[at]);
    return again.ending === run.ending && again.output.length === run.output.length && isSame;
  };
  const readsNull = !(await isRepeated(POISONS[1])) && (await isRepeated(POISONS[0]));
  return readsNull ? { ...run, ending: "bad_access" } : run;
}

serve({
  start() {
    Error.stackTraceLimit = 100;
  },

  async load({ code, variant }) {
    if (typeof code === "string") throw new Error("this is no WebAssembly module");
    const module = await WebAssembly.compile(code);
    const program = { code, module, leastPages: leastPages(code), variant };
    return (job) =>
      runWithCare(program, job).catch((error: unknown) => {
        if (!(error instanceof RangeError)) throw error;
        return new Transcript(job).finish({ ending: "out_of_memory" }); // no room for its memory
      });
  },
});
