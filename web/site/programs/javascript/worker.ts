// JavaScript by the browser's own engine, with as much of Node as solutions use.
import { type Halt, type Job, type Run, serve } from "../runner";
import { Transcript } from "../transcript";
import { heapStack } from "./deep";
import { rememberGlobals } from "./globals";
import { NodeProcess } from "./node";
import { type Changes, FILE_NAME, rewritten } from "./rewrite";

type Main = (environment: Record<string, unknown>) => unknown;

const restoreGlobals = rememberGlobals();
const evaluate = eval;

function compile(source: string, changes: Changes): Main {
  return evaluate(`${rewritten(source, changes)}\n//# sourceURL=${FILE_NAME}`) as Main;
}

async function runOnce(program: Main, job: Job): Promise<Run> {
  const transcript = new Transcript(job);
  const node = new NodeProcess(job, transcript);
  const halt: Halt = await node.run(() => program({ ...node.globals(), ...heapStack() }));
  const spoiled = !restoreGlobals();
  return { ...transcript.finish(halt), spoiled };
}

serve({
  start() {
    Error.stackTraceLimit = 30;
  },

  load({ code, watchesClock: watchLoops }) {
    const source = String(code);
    try {
      const main = compile(source, { watchLoops });
      return async (job) => {
        const run = await runOnce(main, job);
        if (run.ending !== "browser_stack" || run.spoiled) return run;
        return runOnce(compile(source, { watchLoops, heapStack: true }), job);
      };
    } catch (error) {
      const line = (error as { loc?: { line: number } }).loc?.line;
      const place = line ? `${FILE_NAME}:${line}\n${source.split("\n")[line - 1]}\n\n` : "";
      return { complaints: `${place}${String(error)}\n` };
    }
  },
});
