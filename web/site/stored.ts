import { effect, type Signal, signal } from "@preact/signals";

const known = new Map<string, Signal<unknown>>();

function read<T>(key: string, initial: T): T {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
    return value !== null && typeof value === typeof initial ? (value as T) : initial;
  } catch {
    return initial;
  }
}

/** A value that survives a reload, where the browser allows that. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = `unstuck ${name}`;
  if (known.has(key)) return known.get(key) as Signal<T>;
  const first = read(key, initial);
  const value = signal(first);
  let saved = first;
  effect(() => {
    if (value.value === saved) return;
    try {
      localStorage.setItem(key, JSON.stringify((saved = value.value)));
    } catch {
      // Storage is full or forbidden; the page works on without it.
    }
  });
  known.set(key, value);
  return value;
}
