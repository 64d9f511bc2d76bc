// The published problems: an index to search, and a file for each.
import collection from "virtual:collection";
import { Core } from "./core/client";
import type { Description } from "./core/protocol";
import { published } from "./programs/downloads";

export interface Entry {
  id: string;
  title: string;
  /** Whether it can be judged in a browser. */
  runs: boolean;
}

export interface Published extends Description {
  bytes: Uint8Array;
}

const MOST_MATCHES = 12;
const core = new Core();
const opened = new Map<string, Published>();

/** macOS pastes Hangul decomposed, and people space titles as they like. */
const folded = (text: string) => text.normalize("NFKC").toLowerCase().replace(/\s+/g, "");

export const numberOf = (id: string) => id.slice(id.lastIndexOf("/") + 1);

/** Lines of an id, 1 or 0 for whether it runs, and a title, between tabs. */
export async function loadIndex(): Promise<Entry[]> {
  if (!collection) return [];
  const text = new TextDecoder().decode(await published("index"));
  const rows = text
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split("\t"));
  return rows.map(([id, runs, title]) => ({ id, title, runs: runs === "1" }));
}

/** By a number, an online judge's address, or a part of the title; the closest first. */
export function matches<Item extends { id: string; title: string }>(items: Item[], query: string) {
  const words = folded(query);
  const number = /^https?:/.test(words)
    ? /(\w+)\/?(?:[?#].*)?$/.exec(words)?.[1]
    : /^(?:boj|백준)?(\d+)(?:번|\.|$)/.exec(words)?.[1];
  const distance = ({ id, title }: Item) => {
    const [own, name] = [numberOf(id), folded(title)];
    if (own === number || folded(id) === words) return 0;
    if (name.includes(words)) return name === words ? 1 : name.startsWith(words) ? 3 : 4;
    return number && own.startsWith(number) ? 2 : Infinity;
  };
  const found = items.map((item) => ({ item, far: distance(item) }));
  return found
    .filter(({ far }) => words && far < Infinity)
    .sort((a, b) => a.far - b.far || a.item.id.length - b.item.id.length)
    .slice(0, MOST_MATCHES)
    .map(({ item }) => item);
}

/** Throws NotFound for an id that is not in the collection. */
export async function openPublished(id: string): Promise<Published> {
  let problem = opened.get(id);
  if (!problem) {
    core.start().catch(() => undefined); // the request will meet the same trouble
    const bytes = new Uint8Array(await published(`bundles/${id}`));
    opened.set(id, (problem = { ...(await core.request("describe", { bytes })), bytes }));
  }
  return problem;
}
