// The address's fragment: where the visitor is, and what a link has brought along.
import { signal } from "@preact/signals";
import puzzles from "virtual:catalogue";
import { valuesOfLink } from "./links";
import { type Key, KEYS, replaceIn, type Sheet, sheetOf, valuesIn } from "./sheet";

export const OWN = "own";
export const FUNCTION = "function";
export const VIEWS = ["judge", "play", "lesson"] as const;

export interface Route {
  /** A puzzle's name, one of the two above, or an id in the collection. Empty on the first screen. */
  problem: string;
  view: (typeof VIEWS)[number];
  /** A part of the lesson. */
  topic?: string;
  /** The fields that show a link's values in place of the visitor's own. */
  linked?: Key[];
}

export const route = signal<Route>({ problem: "", view: "judge" });
export const isLinkBroken = signal(false);

export const puzzleNamed = (problem: string) => puzzles.find(({ name }) => name === problem);

export function sheetAt({ problem, linked = [] }: Route): Sheet {
  return sheetOf(problem, linked, puzzleNamed(problem)?.example);
}

export function fragment({ problem, view, topic, linked }: Route): string {
  const parts = Object.entries({ problem, view, topic, linked: linked?.join(" ") });
  return `#${new URLSearchParams(parts.filter((part): part is [string, string] => !!part[1]))}`;
}

/** The address then holds no values, so a reload does not undo changes to them. */
function settle(place: Route): void {
  route.value = place;
  if (place.problem) history.replaceState(null, "", fragment(place));
}

function follow(): void {
  const parts = new URLSearchParams(location.hash.slice(1));
  const values = valuesOfLink(parts);
  const brought = KEYS.filter((key) => values?.[key] !== undefined);
  const wanted = parts.get("problem") ?? "";
  const puzzle = puzzles.find(({ name, number }) => [name, String(number)].includes(wanted));
  const named = parts.get("linked")?.split(" ") ?? [];
  const place: Route = {
    problem: puzzle?.name ?? wanted,
    view: (puzzle && VIEWS.find((name) => name === parts.get("view"))) ?? "judge",
    topic: parts.get("topic") ?? undefined,
    linked: brought.length > 0 ? brought : KEYS.filter((key) => named.includes(key)),
  };
  const isNowhere = !wanted && location.hash.length > 1;
  isLinkBroken.value = !values || isNowhere;
  if (values && wanted) replaceIn(sheetAt(place), values);
  settle(place);
}

/** Back to the visitor's own values, or with `keeps` makes the link's their own. */
export function leaveLink(keeps: boolean): void {
  const own = { ...route.value, linked: [] };
  if (keeps) replaceIn(sheetAt(own), valuesIn(sheetAt(route.value), route.value.linked ?? []));
  settle(own);
}

follow();
addEventListener("hashchange", follow);
