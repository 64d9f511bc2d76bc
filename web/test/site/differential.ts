// The site gives the installed judge's verdict, or gives none and says why. A program's comment may
// add a pattern for the report: "Expect: ...", or "Expect no verdict: ..." where none is allowed.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { judgeInstalled, pathOf } from "./installed";
import { visitor } from "./session";
import { isFirefox } from "./visitor";

const FOLDER = pathOf("tests/data/site");
const CORPUS = [
  "eggs/wrong/zero_survives.py",
  "penguin/wrong/depth_from_one.c",
  "ladder/right/deepening.c",
];

async function compare(problem: string, path: string): Promise<void> {
  const program = readFileSync(path, "utf8");
  const [, isUnjudged, pattern = ""] = /Expect( no verdict)?: (.*)/.exec(program) ?? [];
  let seen = await visitor.judge(problem, program);
  if (pattern && (await visitor.page.$("#reveal[data-step=mistake]")))
    seen = await visitor.finish("#reveal");
  assert.match(seen.text, new RegExp(pattern));
  if (isUnjudged) {
    assert.equal(seen.verdict, "none");
    assert.match(seen.text, /unstuck\/run judge/);
    return;
  }
  const installed = judgeInstalled(
    problem,
    path,
    "--hint",
    "--no-sandbox",
    "--problems",
    `${FOLDER}/collection`,
  );
  assert.equal(seen.verdict, installed.verdict, seen.text);
}

// The compiler is the same WebAssembly in both browsers, and C++ takes it long.
const options = { skip: isFirefox };

for (const problem of readdirSync(`${FOLDER}/programs`)) {
  for (const name of readdirSync(`${FOLDER}/programs/${problem}`)) {
    const path = `${FOLDER}/programs/${problem}/${name}`;
    test(`${problem}/${name} is judged as on Linux`, options, () => compare(problem, path));
  }
}

for (const name of CORPUS) {
  const path = pathOf(`tests/data/programs/${name}`);
  test(`${name} is judged as on Linux`, options, () => compare(name.split("/")[0], path));
}
