// What the compiler and the runner of a C or C++ program agree on.

export const PAGE_BYTES = 65536;
/** The stack comes first in memory, so running off its end traps. */
export const STACK_BYTES = 256 << 20;

/** A place in a module, on a line of its own. Only the compiler can tell the source's line. */
export const FRAME = /^ {4}at (0x[0-9a-f]+)\n/gm;

export function framesOf(error: unknown): string {
  const innermost = 12;
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const places = [...stack.matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g)].slice(0, innermost);
  return places.map(([, offset]) => `    at ${offset}\n`).join("");
}
