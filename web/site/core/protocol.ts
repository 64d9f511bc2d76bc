// The messages between the page and the C++ in src/browser.
import type { Recipe } from "../programs/c/compiler";
import type { Refusal } from "../programs/c/gcc";
import type { Executable, Job } from "../programs/runner";

export interface Text {
  en: string;
  ko: string;
}

export type Language = "python" | "javascript" | "c" | "cpp" | "java";
export type Box = [left: number, top: number, width: number, height: number];

export interface Puzzle {
  name: string;
  number: number;
  title: Text;
  seconds: number;
  memoryMib: number;
  /** Paragraphs; a line that begins with "# " is a heading. */
  statement: Text;
  example: string;
  answer: number;

  families: { name: string; summary: Text }[];
  dimensions: string[];
  /** A size that can be played by hand. */
  smallSize: string;
}

export interface Source {
  language: Language;
  text: string;
  /** The language is only a guess. */
  isGuess?: boolean;
}

export interface Test {
  input: string;
  output: string;
}

/** What a visitor gives: a whole problem, or additions to one of the collection. */
export interface Parts {
  references: Source[];
  generator?: Source;
  validator?: Source;
  checker?: Source;
  tests?: Test[];
  seconds?: number;
  tolerance?: number;
}

export type Problem =
  | { kind: "puzzle"; name: string }
  | ({ kind: "own" | "published" } & Parts)
  | ({ kind: "function"; statement: string; constraints: string } & Parts);

/** A problem of the collection. */
export interface Description {
  title: Text;
  link: string;
  seconds: number;
  memoryMib: number;
  samples: Test[];
  /** Those of its own programs. */
  languages: Language[];
  /** Why it cannot be judged here. */
  obstacle: Text | null;
  /** The installed program can judge it all the same. */
  needsLinux: boolean;
  hasReference: boolean;
  hasAllowances: boolean;
}

/** A line that the program has run, and the values that it changed. */
export interface Step {
  line: number;
  /** How many steps before it were not recorded. */
  skipped: number;
  values: [name: string, value: string][];
}

/** How much a section gives away, from least to most. */
export const HELP = ["verdict", "input", "answer", "mistake", "line", "edit"] as const;
export type Help = (typeof HELP)[number];

export interface Section {
  kind: "prose" | "value" | "listing" | "warning" | "picture";
  help: Help;
  heading: Text;
  /** Plain text, but a whole page for a picture. */
  body: Text;
}

export interface Report {
  /** Null when there is too little evidence for one. */
  verdict: string | null;
  headline: Text;
  sections: Section[];
  /** `line` is 0 when there is none. */
  remarks: { id: string; line: number; isInLesson: boolean }[];
  input: string | null;
  suspects: number[];
  /** The whole program with the edit made. */
  mended: string | null;

  /** There is no verdict, and the installed program would give one. */
  needsLinux: boolean;
}

export interface Choice {
  label: Text;
  box?: Box;
  move: number[];
  input: string;
}

export interface Playfield {
  box: Box;
  figures: Text;
  prompt: Text;
  choices: Choice[];
  play?: { score: number; isFinished: boolean; best: number | null; lastMove: Text; picture: Text };
}

export interface Submission {
  problem: Problem;
  program: Source;
  /** The bundle of a published problem. */
  bytes?: Uint8Array;
}

export interface Requests {
  catalogue: [object, Puzzle[]];
  lesson: [{ puzzle: string; language: keyof Text }, string];
  generate: [{ puzzle: string; family: string; size: string; seed: number }, string];
  solve: [{ puzzle: string; input: string }, { verdict: Text; page: Text; picture: Text }];
  playfield: [{ puzzle: string; input: string; moves?: number[] }, Playfield];
  describe: [{ bytes: Uint8Array }, Description];
  constraints: [{ statement: string; constraints: string }, Text];
  judge: [Submission & { fix?: boolean }, Report];
  run: [Submission & Test, Report];
  trace: [Submission & { input: string }, Step[]];
}

export type Outcome = { reply: unknown } | { refusal: Text };

export interface Progress {
  stage: Text;
  done: number;
  /** 0 when it is not known. */
  total: number;
  isBytes?: boolean;
}

export interface BuildQuestion extends Source {
  variant: Executable["variant"];
  recipe: Recipe | null;
  headers: Record<string, string>;
  /** The published file that holds testlib.h, if that is needed. */
  sharedTestlib: string;
  usesStandIn: boolean;
}

export interface RunQuestion extends Omit<Job, "input" | "files"> {
  handle: number;
  fileNames: string[];
  /** Standard input, then the files. */
  attachments: Uint8Array[];
}

export type Question =
  | ({ kind: "build" } & BuildQuestion)
  | ({ kind: "run" } & RunQuestion)
  | { kind: "load"; key: string }
  | { kind: "save"; key: string; attachments: Uint8Array<ArrayBuffer>[] };

export type Built = { handle: number; recipe?: Recipe } | Refusal;

/** Its `bytes` travel beside the JSON. */
export type Message = object & { bytes?: Uint8Array };

/** `early` is the report on a failure that is still being explained. */
export type News = { progress: Progress } | { early: Report };

export interface Host {
  answer(question: Question): Promise<Message>;
  hear(news: News): void;
}
