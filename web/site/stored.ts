import { effect, type Signal, signal } from "@preact/signals";

/** The names of the values that only this page holds, since the browser would not save them. */
export const unsaved = signal<string[]>([]);

const PREFIX = "unstuck ";
const known = new Map<string, { value: Signal<unknown>; refresh: () => void }>();

/** Whether a value from storage or from a link has the form of the model. */
export function fits<T>(value: unknown, model: T): value is T {
  if (Array.isArray(model)) {
    return Array.isArray(value) && value.every((item) => !model.length || fits(item, model[0]));
  }
  if (typeof model !== "object" || model === null) return typeof value === typeof model;
  const has = ([key, part]: [string, unknown]) => fits(Reflect.get(Object(value), key), part);
  return Object.entries(model).every(has);
}

function read<T>(name: string, initial: T): T {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    return fits(value, initial) ? value : initial;
  } catch {
    return initial;
  }
}

function write(name: string, value: unknown): void {
  const others = unsaved.peek().filter((other) => other !== name);
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    if (others.length < unsaved.peek().length) unsaved.value = others;
  } catch {
    unsaved.value = [...others, name];
  }
}

/** A value that survives a reload, and is the same in every tab. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const old = known.get(name);
  if (old) return old.value as Signal<T>;
  let saved = read(name, initial);
  const value = signal(saved);
  effect(() => {
    if (value.value !== saved) write(name, (saved = value.value));
  });
  const refresh = () => {
    const latest = read(name, saved);
    const isNews = JSON.stringify(latest) !== JSON.stringify(saved);
    if (isNews && !unsaved.peek().includes(name)) value.value = saved = latest;
  };
  known.set(name, { value, refresh });
  return value;
}

addEventListener("storage", ({ key }) => known.get(key?.slice(PREFIX.length) ?? "")?.refresh());
// A page that was frozen, or waited in the history, has missed those events.
for (const type of ["pageshow", "focus"]) {
  addEventListener(type, () => known.forEach(({ refresh }) => refresh()));
}
addEventListener("beforeunload", (event) => {
  if (unsaved.peek().length > 0) event.preventDefault();
});
