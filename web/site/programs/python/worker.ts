// Python by Pyodide. Every run starts from the same copy of the interpreter's heap, so nothing leaks
// from one into the next, and even a run that kills the interpreter costs no restart.
import type { loadPyodide, PyodideAPI } from "pyodide";
import { FOLDER, importFile, serveFiles } from "../files";
import { type Ending, type Halt, Halted, isStackOverflow, type Job, serve } from "../runner";
import { Transcript } from "../transcript";
import { Disk } from "./disk";
import driver from "./driver.py?raw";
import type { Emscripten } from "./emscripten";
import { Heap } from "./heap";

const SIGALRM = 14;
const SIGPROF = 27;
const SAMPLE_MS = 10;
const PREPARATION: Job = {
  input: new Uint8Array(),
  args: [],
  cpuMs: Infinity,
  memoryBytes: 1 << 30,
  outputBytes: Infinity,
};

let python: Emscripten;
let heap: Heap;
let disk: Disk;
let transcript = new Transcript(PREPARATION);
let nextSampleMs = Infinity;
let isProfiled = false;
let polls = 0;

/** The interpreter asks very often, and reading the clock is slow. */
function pendingSignal(): number {
  if (++polls % 64 !== 0) return 0;
  if (transcript.isLate) return SIGALRM;
  if (transcript.elapsedMs < nextSampleMs) return 0;
  nextSampleMs = transcript.elapsedMs + SAMPLE_MS;
  return SIGPROF;
}

function halt(message: Uint8Array): never {
  const [ending, detail] = new TextDecoder().decode(message).split(" ");
  throw new Halted({ ending: ending as Ending, code: Number(detail) || 0, feature: detail });
}

/** Goes round Pyodide's own entry, which refuses all work after any exception passes through. */
function execute(statement: string, job: Job): Halt {
  heap.restore(job.memoryBytes);
  disk.reset(job.input);
  transcript = new Transcript(job);
  try {
    const status = python._PyRun_SimpleString(python.stringToNewUTF8(statement));
    return { ending: "exited", code: Math.abs(status) };
  } catch (error) {
    if (error instanceof Halted) return error.halt;
    if (isStackOverflow(error)) return { ending: "browser_stack" };
    return { ending: "lacking", feature: String(error) };
  }
}

serve({
  async start(files) {
    serveFiles(files);
    type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;
    const loader = await importFile<{ loadPyodide: typeof loadPyodide }>(files["pyodide.mjs"]);
    const core = await importFile<{ default: Options["createPyodideModule"] }>(
      files["pyodide.asm.mjs"],
    );
    const pyodide: PyodideAPI = await loader.loadPyodide({
      indexURL: FOLDER,
      createPyodideModule: core.default,
      jsglobals: {},
      args: ["-B", "-W", "ignore"],
    });
    python = (pyodide as unknown as { _module: Emscripten })._module;
    pyodide.unregisterJsModule("js");
    pyodide.unregisterJsModule("pyodide_js");
    pyodide.runPython(`${driver}\nimitate_linux()`);
    const signals = Object.defineProperty({}, 0, { get: pendingSignal, set: () => undefined });
    pyodide.setInterruptBuffer(signals as Int32Array);
    disk = new Disk(python.FS, {
      stdout: (bytes) => transcript.write(1, bytes),
      stderr: (bytes) => transcript.write(2, bytes),
      halt,
    });
    heap = new Heap(python);
  },

  load({ code, variant }) {
    disk.source = code;
    isProfiled = variant === "profiled";
    nextSampleMs = Infinity;
    // An edit imports what its original did, and its syntax errors may as well be crashes.
    if (variant === "edited") return null;
    const ended = execute("prepare()", PREPARATION);
    const complaints = transcript.finish(ended).errors;
    if (ended.ending === "exited" && !complaints) heap.save();
    return complaints || null;
  },

  run(job) {
    nextSampleMs = isProfiled ? SAMPLE_MS : Infinity;
    const ended = execute(`run(${JSON.stringify(job.args)})`, job);
    return transcript.finish(ended, heap.grownBytes);
  },
});
