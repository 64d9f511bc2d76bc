import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A browser's times are wall times, so they mean little without this. */
export const load = () => `load ${loadavg()[0].toFixed(1)} on ${availableParallelism()} cores`;

/** Of this process and all below it, those that have ended included. */
export function cpuSeconds(): number {
  const ticksASecond = 100;
  const processes = readdirSync("/proc").flatMap((name) => {
    try {
      const fields = readFileSync(`/proc/${Number(name)}/stat`, "utf8")
        .replace(/^.*\) /s, "")
        .split(" ")
        .map(Number);
      const ticks = fields.slice(11, 15).reduce((sum, part) => sum + part);
      return { id: Number(name), parent: fields[1], ticks };
    } catch {
      return []; // no process, or it has just ended
    }
  });
  const total = (id: number): number =>
    processes.reduce(
      (sum, one) => sum + (one.id === id ? one.ticks : one.parent === id ? total(one.id) : 0),
      0,
    );
  return total(process.pid) / ticksASecond;
}
