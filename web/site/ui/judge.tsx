import { useEffect, useRef, useState } from "preact/hooks";
import type { Language, Puzzle } from "../core/protocol";
import { type Draft, EMPTY_DRAFT, sourceOf } from "../drafts";
import { activity, results, start, stop } from "../judging";
import { isKept, sizeOf } from "../programs/downloads";
import { RUNTIME_OF } from "../programs/workshop";
import { cameWithInput, dismissGuest, guest, inputOf, OWN } from "../route";
import { say } from "../settings";
import { stored } from "../stored";
import { words } from "../words";
import { Editor } from "./editor";
import { fillInExample, isOwnProblemBlank, ownProblem, OwnProblemForm } from "./own";
import { megabytes, ProgressBar, TroubleNote } from "./parts";
import { faultyLines, Headline, ReportBody } from "./report";
import { Share } from "./share";
import { Statement } from "./statement";

function DownloadSize({ language }: { language: Language }) {
  const runtime = RUNTIME_OF[language];
  const [isNeeded, setNeeded] = useState(false);
  useEffect(() => {
    if (runtime) void isKept(runtime).then((kept) => setNeeded(!kept));
  }, [runtime, results.value]);
  if (!runtime || !isNeeded) return null;
  return <span class="faint">{say(words.firstUse(megabytes(sizeOf(runtime))))}</span>;
}

function GuestNote({ onKeep }: { onKeep: () => void }) {
  return (
    <div class="note guest">
      <p>{say(words.fromLink)}</p>
      <button class="small" onClick={onKeep}>
        {say(words.keep)}
      </button>
      <button class="small" onClick={dismissGuest}>
        {say(words.discard)}
      </button>
    </div>
  );
}

interface ResultProps {
  problem: string;
  puzzle?: Puzzle;
  /** What the editor holds now. */
  text: string;
  onMend: (text: string) => void;
}

function ResultCard({ problem, puzzle, text, onMend }: ResultProps) {
  const card = useRef<HTMLElement>(null);
  const result = results.value[problem];
  const progress = activity.value?.problem === problem ? activity.value.progress : undefined;
  // On a phone the card is below the editor.
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), [result?.task.submission]);
  if (!result) return null;
  const { report, trouble, task } = result;
  const isStale = task.submission.program.text !== text;
  return (
    <section class="card padded stack result" ref={card} aria-label={say(words.result)}>
      <div class="announced" role="status">
        {report && <Headline report={report} />}
      </div>
      {report && isStale && <p class="faint">{say(words.stale)}</p>}
      {progress && <ProgressBar progress={progress} />}
      {trouble && <TroubleNote trouble={trouble} onRetry={() => void start(problem, task)} />}
      {report && (
        <ReportBody
          {...{ problem, puzzle, result, report }}
          isBusy={!!progress}
          onMend={isStale ? undefined : onMend}
        />
      )}
    </section>
  );
}

export function JudgeView({ puzzle }: { puzzle?: Puzzle }) {
  const problem = puzzle?.name ?? OWN;
  const own = stored(`program ${problem}`, EMPTY_DRAFT);
  const input = puzzle ? inputOf(puzzle) : stored(`input ${OWN}`, "");
  const visiting = guest.value?.problem === problem ? guest.value.draft : undefined;
  const draft = visiting ?? own.value;
  const isEmpty = draft.text.trim() === "";
  const result = results.value[problem];

  function change(changed: Draft) {
    if (visiting) guest.value = { problem, draft: changed };
    else own.value = changed;
  }

  function keep() {
    own.value = draft;
    dismissGuest();
  }

  function submit(given?: string, judged = draft) {
    const submission = { problem: puzzle?.name ?? ownProblem(), program: sourceOf(judged) };
    if (!isEmpty) void start(problem, { submission, input: given });
  }

  function mend(text: string) {
    change({ ...draft, text });
    submit(undefined, { ...draft, text });
  }

  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent) {
    if (key === "Enter" && (ctrlKey || metaKey)) submit();
  }

  return (
    <div class="judge">
      <div class="work stack">
        <section class="card" id="program" onKeyDown={onKeyDown}>
          {visiting && <GuestNote onKeep={keep} />}
          <Editor
            label={words.program}
            hint={words.editorHint}
            draft={draft}
            onChange={change}
            faultyLines={result && faultyLines(result)}
          >
            {puzzle && <Share input={result?.report?.input ?? input.value} draft={draft} />}
          </Editor>
          <div class="actions">
            <button
              id="judge"
              class="primary"
              title="Ctrl+Enter"
              disabled={isEmpty}
              onClick={() => submit()}
            >
              {say(words.judge)}
            </button>
            {activity.value && (
              <button id="stop" onClick={stop}>
                {say(words.stop)}
              </button>
            )}
            {isEmpty && (puzzle ?? isOwnProblemBlank()) && (
              <button
                id="sample"
                onClick={() =>
                  change({ text: puzzle?.wrongPrograms[0] ?? fillInExample(), language: "" })
                }
              >
                {say(words.sample)}
              </button>
            )}
            {!isEmpty && !activity.value && <DownloadSize language={sourceOf(draft).language} />}
          </div>
        </section>
        <details class="card own-input" open={cameWithInput.value}>
          <summary>{say(words.ownInput)}</summary>
          <textarea
            rows={6}
            spellcheck={false}
            aria-label={say(words.input)}
            value={input.value}
            onInput={({ currentTarget }) => (input.value = currentTarget.value)}
          />
          <button id="run" disabled={isEmpty} onClick={() => submit(input.value)}>
            {say(words.run)}
          </button>
        </details>
      </div>
      <div class="side stack">
        <ResultCard problem={problem} puzzle={puzzle} text={draft.text} onMend={mend} />
        {puzzle && !result && <p class="tagline">{say(words.tagline)}</p>}
        {puzzle ? <Statement puzzle={puzzle} /> : <OwnProblemForm />}
      </div>
    </div>
  );
}
