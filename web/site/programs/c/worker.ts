// A compiled C or C++ program under WASI, in a new instance for each run.
import {
  ConsoleStdout,
  type Fd,
  File,
  Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi as abi,
  WASIProcExit,
} from "@bjorn3/browser_wasi_shim";
import { type Halt, Halted, isStackOverflow, type Job, type Run, serve } from "../runner";
import { Transcript } from "../transcript";
import { deepened, deepStart, leastPages, recursiveFunctions } from "./deep";

const PAGE_BYTES = 65536;
/** As the linker is told. */
const STACK_BYTES = 256 << 20;

let code: Uint8Array<ArrayBuffer>;
let module: WebAssembly.Module;
/** The same program, with the functions that have overflowed the browser's stack made deep. */
let deep: { functions: number[]; module: WebAssembly.Module } | undefined;

/** A stream under a name, for `freopen("/dev/stdout", ...)`. */
class Device extends Inode {
  constructor(private readonly stream: Fd) {
    super();
  }

  path_open() {
    return { ret: abi.ERRNO_SUCCESS, fd_obj: this.stream };
  }

  stat() {
    return new abi.Filestat(this.ino, abi.FILETYPE_CHARACTER_DEVICE, 0n);
  }
}

function haltFor(error: unknown, errors: string): Halt {
  if (error instanceof Halted) return error.halt;
  if (error instanceof WASIProcExit) return { ending: "exited", code: error.code & 255 };
  if (isStackOverflow(error)) return { ending: "browser_stack" };
  if (!(error instanceof WebAssembly.RuntimeError)) {
    return { ending: "lacking", feature: String(error) };
  }
  if (/bad_alloc/.test(errors)) return { ending: "out_of_memory" };
  if (/by zero|unrepresentable|overflow/.test(error.message)) return { ending: "bad_division" };
  if (!/unreachable/.test(error.message)) return { ending: "bad_access" };
  return { ending: errors ? "aborted" : "illegal" };
}

async function runOnce(job: Job, isDeep: boolean): Promise<{ run: Run; error?: unknown }> {
  const transcript = new Transcript(job);
  const initial = leastPages(code);
  const maximum = Math.ceil((STACK_BYTES + job.memoryBytes) / PAGE_BYTES);
  if (initial > maximum) return { run: transcript.finish({ ending: "out_of_memory" }) };
  const memory = new WebAssembly.Memory({ initial, maximum });
  const sink = (fd: 1 | 2) => new ConsoleStdout((bytes) => transcript.write(fd, bytes));
  const streams = [new OpenFile(new File(job.input)), sink(1), sink(2)];
  const devices = new Map([
    ["stdin", new File(job.input)],
    ["stdout", new Device(sink(1))],
    ["stderr", new Device(sink(2))],
  ] as [string, Inode][]);
  const descriptors = [...streams, new PreopenDirectory("/dev", devices)];
  const wasi = new WASI(["Main", ...job.args], [], descriptors, { debug: false });
  const instance = await WebAssembly.instantiate(isDeep && deep ? deep.module : module, {
    env: { memory },
    wasi_snapshot_preview1: wasi.wasiImport,
    host: {
      throw: () => {
        throw new Halted({ ending: "lacking", feature: "throw" });
      },
    },
  });
  wasi.inst = { exports: { memory } };
  const finish = (halt: Halt) => transcript.finish(halt, memory.buffer.byteLength - STACK_BYTES);
  try {
    if (isDeep && deep) await deepStart(code, deep.functions, instance);
    else (instance.exports._start as () => void)();
    return { run: finish({ ending: "exited", code: 0 }) };
  } catch (error) {
    return { run: finish(haltFor(error, finish({ ending: "exited" }).errors)), error };
  }
}

serve({
  start() {
    Error.stackTraceLimit = 100;
  },

  async load(executable) {
    code = executable.code as Uint8Array<ArrayBuffer>;
    module = await WebAssembly.compile(code);
    deep = undefined;
    return null;
  },

  async run(job) {
    for (let isDeep = false; ; isDeep = true) {
      const { run, error } = await runOnce(job, isDeep);
      if (run.ending !== "browser_stack") return run;
      const known = deep?.functions ?? [];
      const functions = [...new Set([...known, ...recursiveFunctions(error)])];
      if (functions.length > known.length) {
        deep = { functions, module: await WebAssembly.compile(deepened(code, functions)) };
      } else if (isDeep || !deep) {
        return run;
      }
    }
  },
});
