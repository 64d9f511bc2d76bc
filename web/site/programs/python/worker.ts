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

const PREPARATION: Job = {
  input: new Uint8Array(),
  args: [],
  files: {},
  cpuMs: Infinity,
  memoryBytes: 1 << 30,
  outputBytes: Infinity,
};

let python: Emscripten;
let heap: Heap;
let disk: Disk;
let transcript = new Transcript(PREPARATION);

let polls = 0;

/** The interpreter asks very often, and reading the clock is slow. */
function pendingSignal(): number {
  return ++polls % 64 === 0 && transcript.isLate ? SIGALRM : 0;
}

function halt(message: Uint8Array): never {
  const [ending, detail] = new TextDecoder().decode(message).split(":");
  throw new Halted({ ending: ending as Ending, code: Number(detail) || 0, feature: detail });
}

/** Goes round Pyodide's own entry, which refuses all work after any exception passes through. */
function execute(statement: string, source: string, job: Job): Halt {
  heap.restore(job.memoryBytes);
  disk.reset({ ...job.files, "Main.py": source }, job.input);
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
    const source = String(code);

    // An edit imports what its original did, and its syntax errors may as well be crashes.
    if (variant !== "edited") {
      const ended = execute("prepare()", source, PREPARATION);
      const complaints = transcript.finish(ended).errors;
      if (complaints) return { complaints };
      if (ended.ending === "exited") heap.save();
    }
    return (job) => {
      const first = variant === "profiled" ? "profile(); " : "";
      const ended = execute(`${first}run(${JSON.stringify(job.args)})`, source, job);
      return transcript.finish(ended, heap.grownBytes);
    };
  },
});
