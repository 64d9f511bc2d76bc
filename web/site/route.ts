// The address's fragment: where the visitor is, and what a link has brought along.
import { signal } from "@preact/signals";
import puzzles from "virtual:catalogue";
import type { Language, Puzzle } from "./core/protocol";
import { type Draft, LANGUAGE_NAMES } from "./drafts";
import { stored } from "./stored";

export const OWN = "own";
export const VIEWS = ["judge", "play", "lesson"] as const;

export interface Route {
  problem: string;
  view: (typeof VIEWS)[number];
  /** A part of the lesson. */
  topic?: string;
}

const lastProblem = stored("problem", puzzles[0].name);

export const route = signal<Route>({ problem: puzzles[0].name, view: "judge" });
/** A program from a link. It replaces the visitor's own only when they say so. */
export const guest = signal<{ problem: string; draft: Draft } | undefined>(undefined);
export const cameWithInput = signal(false);

export const inputOf = (puzzle: Puzzle) => stored(`input ${puzzle.name}`, puzzle.example);

export function fragment(place: Route, input?: string, draft?: Draft): string {
  const parts = { ...place, input, program: draft?.text, language: draft?.language };
  const given = Object.entries(parts).filter((entry): entry is [string, string] => !!entry[1]);
  return `#${new URLSearchParams(given)}`;
}

function follow(): void {
  const parts = new URLSearchParams(location.hash.slice(1));
  const wanted = parts.get("problem") ?? lastProblem.value;
  const puzzle =
    wanted === OWN ? undefined : (puzzles.find((p) => p.name === wanted) ?? puzzles[0]);
  const problem = puzzle?.name ?? OWN;
  const view = (puzzle && VIEWS.find((name) => name === parts.get("view"))) ?? "judge";
  const [input, text, named] = ["input", "program", "language"].map((key) => parts.get(key));
  if (puzzle && input) inputOf(puzzle).value = input;
  cameWithInput.value = !!input;
  if (text) {
    const language = named && Object.hasOwn(LANGUAGE_NAMES, named) ? (named as Language) : "";
    guest.value = { problem, draft: { text, language } };
  }
  lastProblem.value = problem;
  route.value = { problem, view, topic: parts.get("topic") ?? undefined };
  // Otherwise a reload would undo the visitor's changes to the input.
  if (input && !text) history.replaceState(null, "", fragment(route.value));
}

export function dismissGuest(): void {
  guest.value = undefined;
  history.replaceState(null, "", fragment(route.value));
}

follow();
addEventListener("hashchange", follow);
