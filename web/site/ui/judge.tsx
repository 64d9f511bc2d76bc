import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import allowances from "virtual:allowances";
import type { Language, Problem, Submission, Test } from "../core/protocol";
import { LANGUAGE_NAMES, sourceOf } from "../drafts";
import { EXAMPLES } from "../examples";
import { activity, type Result, results, start, stop, warm } from "../judging";
import { isKept, sizeOf } from "../programs/downloads";
import { RUNTIME_OF } from "../programs/workshop";
import { route, sheetAt } from "../route";
import { say } from "../settings";
import { isSame, KEYS, replaceIn, type Sheet, valuesIn } from "../sheet";
import { words } from "../words";
import { Editor } from "./editor";
import { InstallNote } from "./install";
import { BringBack, megabytes, ProgressBar, TextBox, TroubleNote } from "./parts";
import { faultyLines, Headline, ReportBody } from "./report";
import { Share } from "./share";
import { TraceStepper } from "./trace";

function DownloadSize({ languages }: { languages: Language[] }) {
  const runtimes = [...new Set(languages.flatMap((language) => RUNTIME_OF[language] ?? []))];
  const [bytes, setBytes] = useState(0);
  useEffect(() => {
    const sizes = runtimes.map(async (runtime) => ((await isKept(runtime)) ? 0 : sizeOf(runtime)));
    void Promise.all(sizes).then((all) => setBytes(all.reduce((sum, size) => sum + size, 0)));
  }, [runtimes.join(), results.value]);
  return bytes > 0 ? <span class="faint">{say(words.firstUse(megabytes(bytes)))}</span> : null;
}

function Allowance({ language, seconds }: { language: Language; seconds: number }) {
  const [factor, extra] = allowances[language] ?? [1, 0];
  if (factor === 1 && extra === 0) return null;
  const text = words.allowance(LANGUAGE_NAMES[language], factor, seconds, extra);
  return (
    <span class="faint" id="allowance">
      {say(text)}
    </span>
  );
}

interface ResultProps {
  result: Result;
  isStale: boolean;
  onMend: (text: string) => void;
}

function ResultCard({ result, isStale, onMend }: ResultProps) {
  const { problem } = route.value;
  const card = useRef<HTMLElement>(null);
  const progress = activity.value?.problem === problem ? activity.value.progress : undefined;
  const { report, trouble, task } = result;
  // On a phone the card is below the editor.
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), [task.submission]);
  return (
    <section
      class={`card padded stack result${isStale ? " stale" : ""}`}
      ref={card}
      aria-label={say(words.result)}
    >
      {isStale && <p class="note">{say(words.stale)}</p>}
      <div class="announced" role="status">
        {report && <Headline report={report} />}
      </div>
      {progress && <ProgressBar progress={progress} onStop={stop} />}
      {trouble && <TroubleNote trouble={trouble} onRetry={() => void start(problem, task)} />}
      {report && (
        <ReportBody
          {...{ problem, result, report }}
          isBusy={!!progress}
          onMend={isStale ? undefined : onMend}
        />
      )}
      {report?.needsLinux && (
        <InstallNote
          id="install"
          problem={task.submission.problem}
          language={task.submission.program.language}
        />
      )}
    </section>
  );
}

interface InputProps {
  sheet: Sheet;
  /** The problem may not know the answer. */
  asksOutput: boolean;
  onRun?: () => void;
}

function OwnInput({ sheet, asksOutput, onRun }: InputProps) {
  return (
    <details class="card own-input" open={route.value.linked?.includes("input")}>
      <summary>{say(words.ownInput)}</summary>
      <div class={asksOutput ? "pair" : ""}>
        <TextBox id="own-input" label={words.input} rows={6} field={sheet.input} />
        {asksOutput && (
          <TextBox id="own-output" label={words.expected} rows={6} field={sheet.output} />
        )}
      </div>
      <div class="row start">
        <button id="run" disabled={!onRun} onClick={onRun}>
          {say(words.run)}
        </button>
        <BringBack field={sheet.input} />
      </div>
    </details>
  );
}

interface Props {
  problem: Problem;
  /** The problem's time limit, where slower languages get more. */
  seconds?: number;
  bytes?: Uint8Array;
  /** Those of a published problem's programs. */
  languages?: Language[];
  /** The problem, or the form that describes it. */
  children: ComponentChildren;
}

export function JudgeView({ problem, seconds, bytes, languages = [], children }: Props) {
  const name = route.value.problem;
  const sheet = sheetAt(route.value);
  const program = sourceOf(sheet.program.value);
  const isEmpty = program.text.trim() === "";
  const isJava = program.language === "java";
  const canRun = !isEmpty && !isJava;
  const submission: Submission = { problem, program, bytes };
  const ownTest: Test = { input: sheet.input.value, output: sheet.output.value };
  const result = results.value[name];
  const { submission: judged, test: tried } = result?.task ?? {};
  const isStale = !isSame(judged, submission) || (!!tried && !isSame(tried, ownTest));
  const example = EXAMPLES[name];
  const references = "references" in problem ? problem.references : [];
  const needed = [...languages, ...[program, ...references].map(({ language }) => language)];
  const filled = KEYS.filter((key) => !sheet[key].isBlank);

  useEffect(() => {
    if (canRun) warm(needed);
  }, [canRun, needed.join()]);

  function submit(test?: Test) {
    const latest = { ...submission, program: sourceOf(sheet.program.value) };
    if (canRun) void start(name, { submission: latest, test });
  }

  function mend(text: string) {
    sheet.program.replace({ ...sheet.program.value, text });
    submit();
  }

  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent) {
    if (key === "Enter" && (ctrlKey || metaKey)) submit();
  }

  const fresh = isStale ? undefined : result;
  const step = fresh?.step === undefined ? undefined : fresh.trace?.[fresh.step];
  return (
    <div class="judge">
      <div class="work stack">
        <section class="card" id="program" onKeyDown={onKeyDown}>
          <Editor
            label={words.program}
            hint={words.editorHint}
            field={sheet.program}
            faultyLines={step ? [step.line] : fresh && faultyLines(fresh)}
            isStepping={!!step}
          >
            <Share values={valuesIn(sheet, filled)} />
          </Editor>
          {fresh && step && <TraceStepper problem={name} result={fresh} />}
          {isJava && <InstallNote id="java" why={words.noJava} problem={problem} language="java" />}
          <div class="actions">
            <button
              id="judge"
              class="primary"
              title="Ctrl+Enter"
              disabled={!canRun}
              onClick={() => submit()}
            >
              {say(words.judge)}
            </button>
            {example && filled.every((key) => !(key in example)) && (
              <button id="sample" onClick={() => replaceIn(sheet, example)}>
                {say(words.sample)}
              </button>
            )}
            {canRun && !activity.value && <DownloadSize languages={needed} />}
            {canRun && seconds && <Allowance language={program.language} seconds={seconds} />}
          </div>
        </section>
        <OwnInput
          sheet={sheet}
          asksOutput={problem.kind === "own" || problem.kind === "published"}
          onRun={canRun ? () => submit(ownTest) : undefined}
        />
      </div>
      <div class="side stack">
        {result && <ResultCard result={result} isStale={isStale} onMend={mend} />}
        {children}
      </div>
    </div>
  );
}
