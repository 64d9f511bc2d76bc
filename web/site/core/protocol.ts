// The messages between the page and the C++ in src/browser.
import type { Executable, Job, Run } from "../programs/runner";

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
  wrongPrograms: string[];
  families: { name: string; summary: Text }[];
  dimensions: string[];
}

export interface Source {
  language: Language;
  text: string;
}

export interface OwnProblem {
  seconds: number;
  reference: Source;
  generator: Source;
  tests: { input: string; output: string }[];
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
  verdict: string;
  headline: Text;
  sections: Section[];
  /** `line` is 0 when there is none. */
  remarks: { id: string; line: number; isInLesson: boolean }[];
  input: string | null;
  suspects: number[];
  /** The whole program with the edit made. */
  mended: string | null;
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
  play?: { score: number; best: number | null; lastMove: Text; picture: Text };
}

export interface Submission {
  problem: string | OwnProblem;
  program: Source;
}

export interface Requests {
  catalogue: [object, Puzzle[]];
  lesson: [{ puzzle: string; language: keyof Text }, string];
  generate: [{ puzzle: string; family: string; size: string; seed: number }, string];
  solve: [{ puzzle: string; input: string }, { verdict: Text; page: Text; picture: Text }];
  playfield: [{ puzzle: string; input: string; moves?: number[] }, Playfield];
  judge: [Submission & { fix?: boolean }, Report];
  run: [Submission & { input: string }, Report];
}

export type Outcome = { reply: unknown } | { refusal: Text };

export interface Progress {
  stage: Text;
  done: number;
  /** 0 when it is not known. */
  total: number;
  isBytes?: boolean;
}

export type BuildQuestion = { kind: "build"; variant: Executable["variant"] } & Source;
export type RunQuestion = { kind: "run"; handle: number } & Job;
export type Built = { handle: number } | { complaints: string } | { lacking: string };

export interface Host {
  answer(question: BuildQuestion | RunQuestion): Promise<Built | Run>;
  onProgress(progress: Progress): void;
}
