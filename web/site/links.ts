// A sheet's values in an address's fragment, which a browser sends to no server.
import { type Draft, LANGUAGE_NAMES } from "./drafts";
import { BLANK, KEYS, type Values } from "./sheet";
import { fits } from "./stored";

/** Browsers take more, but chats and mail programs cut such links. */
export const LONGEST_LINK = 100_000;

/** FNV-1a. */
function checksum(parts: URLSearchParams): string {
  const carried = JSON.stringify([...KEYS, "language"].map((key) => parts.get(key)));
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(carried)) hash = Math.imul(hash ^ byte, 0x1000193);
  return (hash >>> 0).toString(36);
}

/** To follow the route. The checksum comes first, so that a link which is cut short still has it. */
export function linkParts({ program, ...values }: Partial<Values>): string {
  const parts = new URLSearchParams();
  if (program?.language) parts.set("language", program.language);
  if (program) parts.set("program", program.text);
  for (const [key, value] of Object.entries(values)) {
    parts.set(key, typeof value === "string" ? value : JSON.stringify(value));
  }
  return parts.size > 0 ? `&check=${checksum(parts)}&${parts}` : "";
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Nothing for a damaged link. The first release's links have no checksum. */
export function valuesOfLink(parts: URLSearchParams): Partial<Values> | undefined {
  if (parts.has("check") && parts.get("check") !== checksum(parts)) return undefined;
  const values: Record<string, unknown> = {};
  for (const key of KEYS) {
    const text = parts.get(key);
    if (!text) continue;
    const program = { text, language: parts.get("language") ?? "" };
    const value =
      key === "program" ? program : typeof BLANK[key] === "string" ? text : parsed(text);
    if (!fits(value, BLANK[key])) return undefined;
    const draft = value as Partial<Draft>;
    if (draft.language && !Object.hasOwn(LANGUAGE_NAMES, draft.language)) draft.language = "";
    values[key] = value;
  }
  return values;
}
