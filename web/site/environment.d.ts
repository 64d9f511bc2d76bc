declare module "virtual:catalogue" {
  const puzzles: import("./core/protocol").Puzzle[];
  export default puzzles;
}

declare module "virtual:runtimes" {
  const runtimes: Record<"python" | "clang", { name: string; address: string; bytes: number }[]>;
  export default runtimes;
}

// JavaScript Promise Integration (JSPI), which TypeScript does not know yet.
declare namespace WebAssembly {
  const Suspending: new (target: (...values: never[]) => Promise<unknown>) => CallableFunction;
  function promising(target: ExportValue): (...values: unknown[]) => Promise<unknown>;
}

declare module "virtual:collection" {
  /** Null when the site is built without one. */
  const collection: {
    folder: string;
    count: number;
    credit: string;
    link: string;
    licence: string;
  } | null;
  export default collection;
}

declare module "virtual:node-names" {
  /** The members of each object that is imitated, and under "modules" those that can be required. */
  const names: Record<string, string[]>;
  export default names;
}

declare module "virtual:allowances" {
  /** A language gets `factor` times a problem's seconds, and `extra` more. */
  const allowances: Partial<Record<string, [factor: number, extra: number]>>;
  export default allowances;
}
