// Judges programs in a browser and natively, and lists every difference and the median times.
//     npm --prefix web/site run bench:corpus [-- FILE...]
// Without files it takes tests/data/programs. A file's path must name its puzzle.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { fromRoot, startServer } from "../test/server";
import { launch, Visitor } from "../test/visitor";
import { load, median } from "./figures";

interface Native {
  verdict: string;
  failure: { input: string } | null;
  diagnosis: { id: string }[];
}

const folder = fileURLToPath(fromRoot("tests/data/programs"));
const binary = process.env.UNSTUCK ?? fileURLToPath(fromRoot("build/release/unstuck"));
const given = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? "", path));
const corpus = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((path) => /\.(py|js|c|cpp)$/.test(path))
  .map((path) => resolve(folder, path))
  .sort();

function judgeNatively(puzzle: string, path: string): Native {
  const words = ["judge", puzzle, path, "--json"];
  const { stdout, error } = spawnSync(binary, words, { maxBuffer: 1 << 26 });
  if (error)
    throw new Error("build the program with ./run, or name it in UNSTUCK", { cause: error });
  return JSON.parse(String(stdout)) as Native;
}

const browser = await launch();
const visitor = new Visitor(await browser.newPage(), (await startServer()).address);
visitor.page.setDefaultTimeout(600_000);
// Loads the runtimes, and takes what the copy button would put on the clipboard.
for (const text of ["print(0)", "#include <cstdio>\nint main() { return 1; }"]) {
  await visitor.judge("eggs", text);
}
await visitor.page.evaluate("navigator.clipboard.writeText = async (t) => { self.copied = t; }");

const seconds = new Map<string, number[]>();
for (const path of given.length > 0 ? given : corpus) {
  const puzzle = path.match(/eggs|ladder|penguin/g)?.at(-1);
  if (!puzzle) throw new Error(`${path} names no puzzle`);
  const native = judgeNatively(puzzle, path);
  await visitor.go({ problem: puzzle });
  await visitor.paste(readFileSync(path, "utf8"));
  const start = performance.now();
  const { verdict, remarks, text } = await visitor.finish("#judge");
  const taken = (performance.now() - start) / 1000;
  const hasInput = await visitor.page.$("#failing-input");
  if (hasInput) await visitor.click("#failing-input button");
  const input = hasInput ? await visitor.page.evaluate("copied") : undefined;
  const nativeRemarks = native.diagnosis.map(({ id }) => id).join();
  const differences = [
    verdict !== native.verdict && `natively ${native.verdict}`,
    input !== native.failure?.input && "another input",
    remarks !== nativeRemarks && `[${remarks}], natively [${nativeRemarks}]`,
    /\d+ tests? could not be run/.exec(text)?.[0],
  ].filter(Boolean);
  const name = `${puzzle} ${basename(path)}`;
  console.log([name, verdict, `${taken.toFixed(1)} s`, load(), differences.join("; ")].join("\t"));
  const isCertain = native.verdict === "wrong_answer" || native.verdict === "accepted";
  if (isCertain && differences.length > 0) process.exitCode = 1;
  if (native.verdict === "accepted") continue;
  seconds.set(extname(path), [...(seconds.get(extname(path)) ?? []), taken]);
}
for (const [extension, all] of seconds) {
  console.log(`${extension}: median ${median(all).toFixed(1)} s over ${all.length} wrong programs`);
}
await browser.close();
