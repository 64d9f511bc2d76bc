// The core's sections, as far as the learner has asked to see them.
import { HELP, type Help, type Report, type Section } from "../core/protocol";
import { type Result, setResult, showTrace, start } from "../judging";
import { fragment, puzzleNamed, route, sheetAt } from "../route";
import { say } from "../settings";
import { KEYS, valuesIn } from "../sheet";
import { words } from "../words";
import { Page } from "./page";
import { capitalised, CopyButton } from "./parts";
import { Share } from "./share";

const STEPS = ["mistake", "line", "edit"] as const;

const reaches = (help: Help, wanted: Help) => HELP.indexOf(help) >= HELP.indexOf(wanted);

export function faultyLines({ report, help }: Result): number[] {
  if (!report) return [];
  if (reaches(help, "line") && report.suspects.length > 0) return report.suspects;
  const isShown = reaches(help, "mistake") || report.input === null;
  return isShown ? report.remarks.map(({ line }) => line).filter(Boolean) : [];
}

function Part({ section: { kind, heading, body } }: { section: Section }) {
  if (kind === "prose") return <p>{say(body)}</p>;
  if (kind === "warning") return <p class="note">{say(body)}</p>;
  return (
    <div class={kind}>
      {heading.en && <h3>{say(heading)}</h3>}
      {kind === "picture" && <Page html={say(body)} title={say(heading)} />}
      {kind === "listing" && <pre tabindex={0}>{say(body)}</pre>}
      {kind === "value" && <p>{say(body)}</p>}
    </div>
  );
}

function FailingInput({ input }: { input: string }) {
  const sheet = sheetAt(route.value);
  const ofProblem = KEYS.filter((key) => key !== "output" && !sheet[key].isBlank);
  return (
    <div class="input-actions">
      <CopyButton text={input} />
      <Share values={{ ...valuesIn(sheet, ofProblem), input }} />
      {puzzleNamed(route.value.problem) && (
        <a
          class="button small"
          href={fragment({ ...route.value, view: "play" })}
          onClick={() => sheet.input.replace(input, { isMade: true })}
        >
          {say(words.playInput)}
        </a>
      )}
    </div>
  );
}

interface Props {
  problem: string;

  result: Result;
  report: Report;
  isBusy: boolean;
  /** Absent once the program has changed, since the edit would undo those changes. */
  onMend?: (text: string) => void;
}

function HelpSteps({ problem, result, report, isBusy, onMend }: Props) {
  const { help, task } = result;
  const has = (step: Help) => report.sections.some((section) => section.help === step);
  const offered = { mistake: has("mistake"), line: !task.test, edit: has("edit") };
  const next = STEPS.find((step) => offered[step] && !reaches(help, step));
  // The edit's heading names its line too.
  const isShown = (step: Help) => reaches(help, step) && !(step === "line" && help === "edit");
  const shown = STEPS.filter(isShown).flatMap((step) =>
    report.sections.filter((section) => section.help === step),
  );
  const { mended } = report;
  const topic = report.remarks.find(({ isInLesson }) => isInLesson)?.id;
  const { input } = report;
  const canStep = input !== null && onMend && result.step === undefined;
  if (!next && !canStep && shown.length === 0) return null;

  function reveal(step: Help) {
    if (step === "line") void start(problem, { ...task, fix: true });
    else setResult(problem, { ...result, help: step });
  }

  return (
    <div class="help">
      <h3>{say(words.help)}</h3>
      <div class="stack" aria-live="polite">
        {shown.map((section) => (
          <Part section={section} />
        ))}
      </div>
      <div class="row">
        {next && (
          <button id="reveal" data-step={next} disabled={isBusy} onClick={() => reveal(next)}>
            {say(words.reveal[next])}
          </button>
        )}
        {canStep && (
          <button
            id="trace"
            disabled={isBusy}
            onClick={() => void showTrace(problem, result, input)}
          >
            {say(words.trace)}
          </button>
        )}
        {help === "edit" && mended !== null && onMend && (
          <button id="mend" onClick={() => onMend(mended)}>
            {say(words.mend)}
          </button>
        )}
        {topic && reaches(help, "mistake") && (
          <a href={fragment({ ...route.value, view: "lesson", topic })}>{say(words.inLesson)}</a>
        )}
      </div>
    </div>
  );
}

export function ReportBody(props: Props) {
  const { report } = props;
  const parts = (wanted: (section: Section) => boolean) =>
    report.sections.filter(wanted).map((section) => <Part section={section} />);
  return (
    <>
      {parts(({ help, kind }) => help === "verdict" && kind !== "warning")}
      <div class="evidence">
        {report.input !== null && (
          <div class="stack" id="failing-input">
            {parts(({ help }) => help === "input")}
            <FailingInput input={report.input} />
          </div>
        )}
        <div class="stack">
          {parts(({ help, kind }) => help === "answer" && kind !== "picture")}
        </div>
      </div>
      {report.input !== null && <HelpSteps {...props} />}
      {parts(({ kind }) => kind === "warning")}
      {parts(({ kind }) => kind === "picture")}
    </>
  );
}

const SIGNS: Partial<Record<string, string>> = {
  accepted: "M7 12.5l3.5 3.5L17 9",
  doubtful: "M12 6.5v7m0 4v0",
};

export function Headline({ report }: { report: Report }) {
  // The file's name means nothing here.
  const text = capitalised(say(report.headline).replace(/^\S+: /, ""));
  const remarks = report.remarks.map(({ id }) => id).join();
  return (
    <h2 class="headline" data-verdict={report.verdict ?? "none"} data-remarks={remarks}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx={12} cy={12} r={12} />
        <path d={SIGNS[report.verdict ?? "doubtful"] ?? "M8 8l8 8m0-8l-8 8"} />
      </svg>
      {text}
    </h2>
  );
}
