// Judges the corpus in a browser and natively, and lists every difference and the median times.
//     npm --prefix web/site run corpus [-- PATTERN]
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { fromRoot, startServer } from "./server";
import { corpusText, launch, Visitor } from "./visitor";

interface Native {
  verdict: string;
  failure: { input: string } | null;
  diagnosis: { id: string }[];
}

const folder = fileURLToPath(fromRoot("tests/data/programs"));
const binary = process.env.UNSTUCK ?? fileURLToPath(fromRoot("build/release/unstuck"));
const wanted = new RegExp(process.argv[2] ?? "");
const programs = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((path) => /\.(py|js|c|cpp)$/.test(path) && wanted.test(path))
  .sort();

function judgeNatively(puzzle: string, path: string): Native {
  const words = ["judge", puzzle, path, "--json"];
  const { stdout } = spawnSync(binary, words, { cwd: folder, maxBuffer: 1 << 26 });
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
for (const path of programs) {
  const [puzzle] = path.split("/");
  const native = judgeNatively(puzzle, path);
  await visitor.go({ problem: puzzle });
  await visitor.paste(corpusText(path));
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
  console.log([path, verdict, `${taken.toFixed(1)} s`, differences.join("; ")].join("\t"));
  const isCertain = native.verdict === "wrong_answer" || native.verdict === "accepted";
  if (isCertain && differences.length > 0) process.exitCode = 1;
  if (native.verdict === "accepted") continue;
  seconds.set(extname(path), [...(seconds.get(extname(path)) ?? []), taken]);
}
for (const [extension, all] of seconds) {
  const median = all.sort((a, b) => a - b)[all.length >> 1];
  console.log(`${extension}: median ${median.toFixed(1)} s over ${all.length} wrong programs`);
}
await browser.close();
