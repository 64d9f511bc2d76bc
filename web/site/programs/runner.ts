// What every language's worker offers, inside the sandbox.
import { expose } from "comlink";

export interface Job {
  input: Uint8Array;
  args: string[];
  /** To be read from the folder that the program runs in. */
  files: Record<string, Uint8Array>;
  cpuMs: number;
  memoryBytes: number;
  outputBytes: number;

  /** A verdict may rest on this run, so it is worth more care. */
  isAlone?: boolean;
}

/** src/browser/endings.cpp turns these into the judge's endings. */
export type Ending =
  | "exited"
  | "aborted"
  | "bad_access"
  | "bad_division"
  | "illegal"
  | "out_of_time"
  | "out_of_memory"
  | "flooded"
  | "endless_recursion"
  | "browser_stack"
  | "busy"
  | "lacking";

export interface Halt {
  ending: Ending;
  code?: number;
  /** With "lacking": the name of what the browser does not have. */
  feature?: string;
}

export interface Run extends Halt {
  cpuMs: number;
  peakBytes: number;
  output: Uint8Array;
  errors: string;
  /** The worker could not be put back as it was, and must not run anything else. */
  spoiled?: boolean;
}

export interface Executable {
  id: number;
  /** Source text, or a WebAssembly module. */
  code: string | Uint8Array<ArrayBuffer>;
  variant:
    "plain" | "copy" | "watched" | "checked" | "profiled" | "edited" | "helper" | "reference";
  /** Its runner can stop it at the time limit. */
  watchesClock: boolean;
}

export type Files = Record<string, ArrayBuffer>;

/** Runs one program, or gives the complaints of one that does not parse. */
export type Loaded = ((job: Job) => Promise<Run> | Run) | { complaints: string };

export interface Language {
  start(files: Files): Promise<void> | void;
  load(executable: Executable): Promise<Loaded> | Loaded;
}

/** Twice the depth that a search of a million items reaches. */
export const MOST_CALL_DEPTH = 2_000_000;

/** Thrown through a program's frames to end its run. */
export class Halted extends Error {
  constructor(readonly halt: Halt) {
    super(halt.ending);
  }
}

export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /Maximum call stack|too much recursion/.test(error.message);
}

/** Taken now, since a program may replace it. */
export const now = performance.now.bind(performance);

/**
 * How much of a core this worker gets. A browser has only the wall clock, but a loop that does
 * nothing else than read it sees every moment at which the thread was set aside.
 */
function coreShare(): number {
  const [lengthMs, coarsestTickMs] = [80, 1.5];
  const start = now();
  let [last, lostMs] = [start, 0];
  while (last - start < lengthMs) {
    const next = now();
    if (next - last > coarsestTickMs) lostMs += next - last;
    last = next;
  }
  return 1 - lostMs / (last - start);
}

function runnerFor(language: Language) {
  const programs = new Map<number, Loaded>();
  return {
    coreShare,
    start: (files: Files) => language.start(files),
    forget: () => programs.clear(),

    async load(executable: Executable): Promise<string | null> {
      const loaded = await language.load(executable);
      programs.set(executable.id, loaded);
      return "complaints" in loaded ? loaded.complaints : null;
    },

    run(id: number, job: Job): Promise<Run> | Run {
      const program = programs.get(id);
      if (typeof program !== "function") throw new Error(`program ${id} has not been loaded`);
      return program(job);
    },
  };
}

export type Runner = ReturnType<typeof runnerFor>;

/** The sandbox's bootstrap leaves the page's port here. */
export function serve(language: Language): void {
  const port = Reflect.get(globalThis, "port") as MessagePort;
  Reflect.deleteProperty(globalThis, "port");
  expose(runnerFor(language), port);
}
