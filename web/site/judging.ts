// The one judging that may be under way, and the last result for each problem.
import { signal } from "@preact/signals";
import { made } from "./caches";
import { Core, Refusal } from "./core/client";
import { canWait } from "./core/module";
import type {
  Help,
  Language,
  Message,
  News,
  Progress,
  Question,
  Report,
  Step,
  Submission,
  Test,
} from "./core/protocol";
import { Workshop } from "./programs/workshop";
import { type Trouble, troubleFrom } from "./trouble";
import { words } from "./words";

export interface Task {
  submission: Submission;
  /** The learner's own, in place of the problem's tests. */
  test?: Test;
  fix?: boolean;
}

export interface Result {
  task: Task;
  report?: Report;
  trouble?: Trouble;
  /** The most that the learner has asked to see. */
  help: Help;
  trace?: Step[];
  /** The step of the trace that is on show. */
  step?: number;
}

export const activity = signal<{ problem: string; progress: Progress } | undefined>(undefined);
export const results = signal<Partial<Record<string, Result>>>({});

let current: Task | undefined;
const workshop = new Workshop(onProgress);
const core = new Core({ answer, hear });

function onProgress(progress: Progress): void {
  if (activity.value) activity.value = { ...activity.value, progress };
}

function hear(news: News): void {
  if ("progress" in news) return onProgress(news.progress);
  if (activity.value && current) {
    setResult(activity.value.problem, { task: current, report: news.early, help: "answer" });
  }
}

async function answer(question: Question): Promise<Message> {
  switch (question.kind) {
    case "build":
      return workshop.build(question);
    case "run": {
      const { output, ...run } = await workshop.run(question);
      return { ...run, bytes: output };
    }
    case "load": {
      const bytes = await made.load(question.key);
      return { isFound: !!bytes, bytes } as Message;
    }
    case "save":
      await made.save(question.key, question.attachments[0]);
      return {};
  }
}

export function setResult(problem: string, result: Result | undefined): void {
  results.value = { ...results.value, [problem]: result };
}

/** Gets ready for a press of the button. Any trouble will come again then, and be told. */
export function warm(languages: Language[]): void {
  const starts = [core.start(), ...languages.map((language) => workshop.warm(language))];
  void Promise.allSettled(starts);
}

async function reportOn({ submission, test, fix }: Task): Promise<Report> {
  if (!canWait) throw new Refusal(words.oldBrowser);
  if (test) return core.request("run", { ...submission, ...test });
  return core.request("judge", { ...submission, fix });
}

export function stop(): void {
  current = undefined;
  core.stop();
  workshop.reset();
  if (!activity.value) return;
  const { problem } = activity.value;
  const result = results.value[problem];
  const trouble = { text: words.stopped, canRetry: false };
  if (result) setResult(problem, { ...result, trouble });
  activity.value = undefined;
}

/** Shows `pending` with a progress bar, until `work` has something to add to it. */
async function busy(problem: string, pending: Result, work: () => Promise<Partial<Result>>) {
  stop();
  const task = (current = { ...pending.task });
  setResult(problem, { ...pending, trouble: undefined });
  activity.value = { problem, progress: { stage: words.starting.judge, done: 0, total: 0 } };
  const news = await work().catch((error: unknown) => ({ trouble: troubleFrom(error) }));
  if (task !== current) return;
  setResult(problem, { ...(results.value[problem] ?? pending), ...news });
  activity.value = undefined;
}

/** The search for a faulty line leaves the report that it follows on show. */
export function start(problem: string, task: Task): Promise<void> {
  const earlier = task.fix ? results.value[problem] : undefined;
  return busy(problem, { help: "answer", ...earlier, task }, async () => ({
    report: await reportOn(task),
    help: task.fix ? "line" : "answer",
  }));
}

export function showTrace(problem: string, result: Result, input: string): Promise<void> {
  return busy(problem, result, async () => ({
    trace: result.trace ?? (await core.request("trace", { ...result.task.submission, input })),
    step: 0,
  }));
}
