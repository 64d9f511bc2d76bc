// Judges a right and a wrong program for random problems of a collection, on the site and with the
// installed program, and compares verdicts and CPU times. Needs ./site --build --problems DIR.
// Arguments: DIR, how many problems, and how many of the shuffled list to pass over.
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, extname, join } from "node:path";
import { judgeInstalled } from "../test/site/installed";
import { startServer } from "../test/site/server";
import { launch, Visitor } from "../test/site/visitor";
import { cpuSeconds, load, median } from "./figures";

const [folder, count = "50", skipped = "0"] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "unstuck-bench-"));
process.env.XDG_CACHE_HOME = scratch;

const shuffled = <T>(items: T[]) => {
  const mark = (item: T) => createHash("sha256").update(JSON.stringify(item)).digest("hex");
  return items
    .map((item) => ({ item, key: mark(item) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ item }) => item);
};

/** The last reference of each problem that is known by its number: the first gives the answers. */
function rightPrograms(): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const references = paths.filter((path) =>
    /^(testcase\/)?(boj\/)?\d+\/correct[^/]*\.(c|cpp|py)$/.test(path),
  );
  return shuffled([...new Map(references.map((path) => [dirname(path), path])).values()]);
}

function mutantsOf(text: string): string[] {
  const swaps: Record<string, string> = {
    " < ": " <= ",
    "<=": "<",
    ">=": ">",
    "==": "!=",
    "+=": "-=",
    "1": "2",
    "0": "1",
  };
  const places = [...text.matchAll(/ < |<=|>=|==|\+=|(?<![\w.(])[01](?![\w.])/g)];
  return shuffled(
    places.map(
      ({ 0: token, index }) =>
        text.slice(0, index) + swaps[token] + text.slice(index + token.length),
    ),
  );
}

async function timed<T>(work: () => T | Promise<T>): Promise<[T, number]> {
  const start = cpuSeconds();
  return [await work(), cpuSeconds() - start];
}

const browser = await launch();
const visitor = new Visitor(await browser.newPage(), (await startServer()).address);
visitor.page.setDefaultTimeout(300_000);
const tally = { same: 0, none: 0, false: 0 };
const ratios = { first: [] as number[], repeat: [] as number[] };

function installed(id: string, text: string, extension: string) {
  const path = join(scratch, `main${extension}`);
  writeFileSync(path, text);
  return timed(() => judgeInstalled(id, path, "--problems", folder).verdict ?? "none");
}

async function onSite(id: string, text: string) {
  await visitor.go({ problem: id });
  await visitor.paste(text);
  const [seen, seconds] = await timed(() => visitor.finish("#judge"));
  return { verdict: seen.verdict ?? "none", text: seen.text, seconds };
}

async function compare(path: string, counts: boolean): Promise<void> {
  const [id, extension] = [basename(dirname(path)), extname(path)];
  const right = readFileSync(join(folder, path), "utf8");
  const [rightVerdict, firstSeconds] = await installed(id, right, extension);
  const first = await onSite(id, right);
  const results = [{ ...first, expected: rightVerdict, ratio: first.seconds / firstSeconds }];
  // A program that the installed judge rejects, if one of a few mutants is.
  for (const [nth, wrong] of mutantsOf(right)
    .slice(0, counts ? 4 : 0)
    .entries()) {
    const [expected, seconds] = await installed(id, wrong, extension);
    if (/accepted|compile_error/.test(expected) && nth < 3) continue;
    const repeat = await onSite(id, wrong);
    results.push({ ...repeat, expected, ratio: repeat.seconds / seconds });
    break;
  }
  if (!counts) return;
  for (const [nth, { verdict, expected, ratio, seconds, text }] of results.entries()) {
    const kind = verdict === expected ? "same" : verdict === "none" ? "none" : "false";
    ++tally[kind];
    if (kind === "same" && verdict !== "none") ratios[nth === 0 ? "first" : "repeat"].push(ratio);
    const why =
      kind === "same" ? "" : `installed ${expected}: ${text.replace(/\s+/g, " ").slice(0, 300)}`;
    console.log(path, kind, verdict, `${seconds.toFixed(1)} s`, `x${ratio.toFixed(1)}`, why);
  }
}

// The first fetches the runtimes, and makes both judges' precompiled headers.
const [warmUp, ...paths] = rightPrograms();
await compare(warmUp, false);
await visitor.judge("eggs", "print(");
for (const path of paths.slice(Number(skipped)).slice(0, Number(count))) await compare(path, true);
await browser.close();
rmSync(scratch, { recursive: true });

console.log(tally, load());
for (const [name, values] of Object.entries(ratios))
  console.log(
    `${name}: median ${median(values).toFixed(1)} times the installed judge's, of ${values.length}`,
  );
