import { availableParallelism, loadavg } from "node:os";

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A browser's times are wall times, so they mean little without this. */
export const load = () => `load ${loadavg()[0].toFixed(1)} on ${availableParallelism()} cores`;
