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
