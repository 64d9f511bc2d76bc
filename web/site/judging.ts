// The one judging that may be under way, and the last result for each problem.
import { signal } from "@preact/signals";
import { Core, Refusal } from "./core/client";
import { canWait } from "./core/module";
import type { Help, Progress, Report, Submission } from "./core/protocol";
import { Workshop } from "./programs/workshop";
import { type Trouble, troubleFrom } from "./trouble";
import { words } from "./words";

export interface Task {
  submission: Submission;
  /** The learner's own input, in place of the tests. */
  input?: string;
  fix?: boolean;
}

export interface Result {
  task: Task;
  report?: Report;
  trouble?: Trouble;
  /** The most that the learner has asked to see. */
  help: Help;
}

export const activity = signal<{ problem: string; progress: Progress } | undefined>(undefined);
export const results = signal<Partial<Record<string, Result>>>({});

let controller = new AbortController();
const workshop = new Workshop();
const core = new Core({ answer: (question) => workshop.answer(question), onProgress });

function onProgress(progress: Progress): void {
  if (activity.value) activity.value = { ...activity.value, progress };
}

export function setResult(problem: string, result: Result | undefined): void {
  results.value = { ...results.value, [problem]: result };
}

async function reportOn({ submission, input, fix }: Task, abort: AbortSignal): Promise<Report> {
  if (!canWait) throw new Refusal(words.oldBrowser);
  const { problem, program } = submission;
  const helpers = typeof problem === "string" ? [] : [problem.reference, problem.generator];
  core.start().catch(() => undefined); // the request will meet the same trouble
  for (const { language } of [program, ...helpers].filter(({ text }) => text.trim())) {
    await workshop.prepare(language, abort, (progress) => abort.aborted || onProgress(progress));
    abort.throwIfAborted();
  }
  if (input === undefined) return core.request("judge", { ...submission, fix });
  return core.request("run", { ...submission, input });
}

export function stop(): void {
  controller.abort();
  core.stop();
  workshop.stop();
  if (!activity.value) return;
  const { problem } = activity.value;
  const result = results.value[problem];
  const trouble = { text: words.stopped, canRetry: false };
  if (result) setResult(problem, { ...result, trouble });
  activity.value = undefined;
}

/** The search for a faulty line leaves the report that it follows on show. */
export async function start(problem: string, task: Task): Promise<void> {
  stop();
  const { signal: abort } = (controller = new AbortController());
  const earlier = task.fix ? results.value[problem] : undefined;
  const pending: Result = { task, report: earlier?.report, help: earlier?.help ?? "answer" };
  setResult(problem, pending);
  activity.value = { problem, progress: { stage: words.starting.judge, done: 0, total: 0 } };
  const ended = await reportOn(task, abort).then(
    (report): Result => ({ task, report, help: task.fix ? "line" : "answer" }),
    (error: unknown) => ({ ...pending, trouble: troubleFrom(error) }),
  );
  if (abort.aborted) return;
  setResult(problem, ended);
  activity.value = undefined;
}
