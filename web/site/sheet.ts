// Everything that a visitor can type about a problem. Typing is the only thing that destroys text:
// what a button, a file or a link puts in its place can be brought back.
import type { Signal } from "@preact/signals";
import { EMPTY_DRAFT } from "./drafts";
import { stored } from "./stored";

export const BLANK = {
  program: EMPTY_DRAFT,
  input: "",
  output: "",
  reference: EMPTY_DRAFT,
  second: EMPTY_DRAFT,
  generator: EMPTY_DRAFT,
  validator: EMPTY_DRAFT,
  checker: EMPTY_DRAFT,
  tests: [{ input: "", output: "" }],
  seconds: 2,
  tolerance: 0,
  statement: "",
  constraints: "",
};

export type Values = typeof BLANK;
export type Key = keyof Values;
export type Sheet = { [K in Key]: Field<Values[K]> };
export const KEYS = Object.keys(BLANK) as Key[];

const MOST_EARLIER = 8;

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const keys = Object.keys(a);
  const isAlike = (key: string) => isSame(Reflect.get(a, key), Reflect.get(b, key));
  return keys.length === Object.keys(b).length && keys.every(isAlike);
}

export class Field<T> {
  #value: Signal<T>;
  /** The latest first. */
  #earlier: Signal<T[]>;
  /** The page made the value, and can make another. */
  #isMade: Signal<boolean>;

  constructor(
    name: string,
    private readonly initial: T,
  ) {
    this.#value = stored(name, initial);
    this.#earlier = stored(`earlier ${name}`, [initial]);
    this.#isMade = stored(`made ${name}`, false);
  }

  get value(): T {
    return this.#value.value;
  }

  get isBlank(): boolean {
    return isSame(this.value, this.initial);
  }

  get hasEarlier(): boolean {
    return this.#others(this.#earlier.value).length > 0;
  }

  type(value: T): void {
    this.#value.value = value;
    this.#isMade.value = false;
  }

  replace(value: T, { isMade = false } = {}): void {
    if (isSame(value, this.value)) return;
    const old = this.#isMade.value ? [] : [this.value];
    // The new value goes first, so that full storage has no room taken from it.
    const earlier = [...old, ...this.#others(this.#earlier.value)];
    this.#value.value = value;
    this.#earlier.value = this.#others(earlier).slice(0, MOST_EARLIER);
    this.#isMade.value = isMade;
  }

  /** Goes round, so that this loses nothing either. */
  bringBack(): void {
    const [latest, ...rest] = this.#others(this.#earlier.value);
    this.#earlier.value = this.#isMade.value ? rest : [...rest, this.value];
    this.type(latest);
  }

  #others(values: T[]): T[] {
    return values.filter((value) => !isSame(value, this.value) && !isSame(value, this.initial));
  }
}

/** The first release had one own problem, and stored its parts under their bare names. */
function nameOf(problem: string, key: Key): string {
  const isBare = problem === "own" && key !== "program" && key !== "input";
  return isBare ? key : `${key} ${problem}`;
}

/** The fields that a link has brought are kept apart from the visitor's own. */
export function sheetOf(problem: string, linked: readonly Key[], exampleInput = ""): Sheet {
  const initial = { ...BLANK, input: exampleInput };
  const field = (key: Key) =>
    new Field((linked.includes(key) ? "linked " : "") + nameOf(problem, key), initial[key]);
  return Object.fromEntries(KEYS.map((key) => [key, field(key)])) as Sheet;
}

export function replaceIn(sheet: Sheet, values: Partial<Values>): void {
  for (const key of KEYS) {
    if (values[key] !== undefined) (sheet[key] as Field<unknown>).replace(values[key]);
  }
}

export function valuesIn(sheet: Sheet, keys: readonly Key[]): Partial<Values> {
  return Object.fromEntries(keys.map((key) => [key, sheet[key].value]));
}
