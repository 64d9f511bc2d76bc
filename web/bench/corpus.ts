// Judges the corpus in the browser and natively, and lists where the two differ.
// Arguments choose programs by a part of their path. Needs ./site --build and ./run --version.

import { extname } from "node:path";
import { judgeInstalled, pathOf } from "../test/site/installed";
import { startServer } from "../test/site/server";
import { corpusText, launch, Visitor } from "../test/site/visitor";
import { load, median } from "./figures";

const parts = process.argv.slice(2);
const paths = corpusText("manifest.tsv")
  .split("\n")
  .map((row) => row.split("\t")[0])
  .filter((path) => /\.(c|cpp|py|js)$/.test(path))
  .filter((path) => !parts.length || parts.some((part) => path.includes(part)));

const browser = await launch();
const visitor = new Visitor(await browser.newPage(), (await startServer()).address);
const seconds: Record<string, number[]> = {};
let differing = 0;
for (const path of paths) {
  const puzzle = path.split("/")[0];
  const native = judgeInstalled(puzzle, pathOf(`tests/data/programs/${path}`));
  const start = performance.now();
  const seen = await visitor.judge(puzzle, corpusText(path));
  const taken = (performance.now() - start) / 1000;
  if (seen.verdict === "wrong_answer") (seconds[extname(path)] ??= []).push(taken);

  const remarks = native.diagnosis?.map(({ id }) => id).join() ?? "";
  const differences = [
    seen.verdict !== native.verdict && `natively ${native.verdict}`,
    seen.input !== undefined && seen.input !== native.failure?.input && "another input",
    (seen.remarks ?? "") !== remarks && `[${seen.remarks}] against [${remarks}]`,
  ].filter(Boolean);
  differing += Math.sign(differences.length);
  console.log(path, seen.verdict, `${taken.toFixed(1)} s`, differences.join("; "));
}
await browser.close();

console.log(`${differing} of ${paths.length} differ; ${load()}`);
for (const [suffix, times] of Object.entries(seconds))
  console.log(`${suffix}: median ${median(times).toFixed(1)} s to a wrong answer's report`);
