// The installed judge, to compare the site with.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { fromRoot } from "./server";

export interface InstalledReport {
  verdict: string | null;
  failure?: { input: string } | null;
  diagnosis?: { id: string }[];
}

export const pathOf = (path: string) => fileURLToPath(fromRoot(path));

export function judgeInstalled(...words: string[]): InstalledReport {
  const { stdout, error } = spawnSync(
    pathOf("build/release/unstuck"),
    ["judge", ...words, "--json"],
    {
      encoding: "utf8",
      maxBuffer: 1e9,
    },
  );
  if (error) throw error;
  return stdout ? (JSON.parse(stdout) as InstalledReport) : { verdict: null };
}
