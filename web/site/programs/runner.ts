// What every language's worker offers, inside the sandbox.
import { expose } from "comlink";

export interface Job {
  input: Uint8Array;
  args: string[];
  cpuMs: number;
  memoryBytes: number;
  outputBytes: number;
}

/** src/browser/worker_program.cpp turns these into the judge's endings. */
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
  output: string;
  errors: string;
  /** The worker could not be put back as it was, and must not run anything else. */
  spoiled?: boolean;
}

export interface Executable {
  /** Source text, or a WebAssembly module. */
  code: string | Uint8Array<ArrayBuffer>;
  variant: "plain" | "checked" | "profiled" | "edited";
  /** Its runner can stop it at the time limit. */
  watchesClock: boolean;
}

export type Files = Record<string, ArrayBuffer>;

export interface Runner {
  start(files: Files): Promise<void> | void;
  /** Returns the complaints of a program that does not parse. */
  load(executable: Executable): Promise<string | null> | string | null;
  run(job: Job): Promise<Run> | Run;
}

/** No input of a puzzle needs a third of this. */
export const MOST_CALL_DEPTH = 1_500_000;

/** Thrown through a program's frames to end its run. */
export class Halted extends Error {
  constructor(readonly halt: Halt) {
    super(halt.ending);
  }
}

export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /Maximum call stack|too much recursion/.test(error.message);
}

/** The sandbox's bootstrap leaves the page's port here. */
export function serve(runner: Runner): void {
  const port = Reflect.get(globalThis, "port") as MessagePort;
  Reflect.deleteProperty(globalThis, "port");
  expose(runner, port);
}
