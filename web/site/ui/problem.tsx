// A problem's page: its title, and the view that the route asks for.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { numberOf, openPublished } from "../collection";
import type { Puzzle, Text } from "../core/protocol";
import { plainText } from "../plain-text";
import { fragment, FUNCTION, leaveLink, OWN, puzzleNamed, route, sheetAt, VIEWS } from "../route";
import { say } from "../settings";
import { words } from "../words";
import { FunctionForm } from "./function";
import { remember } from "./home";
import { InstallNote } from "./install";
import { JudgeView } from "./judge";
import { LessonView } from "./lesson";
import { AdditionsForm, OwnProblemForm, partsIn } from "./own";
import { ProgressBar, TroubleNote } from "./parts";
import { PlayView } from "./play";
import { useLoaded } from "./request";
import { Samples, Statement } from "./statement";

function LinkNote() {
  if (!route.value.linked?.length) return null;
  return (
    <div class="note guest">
      <p>{say(words.fromLink)}</p>
      <button class="small" id="keep" onClick={() => leaveLink(true)}>
        {say(words.keep)}
      </button>
      <button class="small" id="discard" onClick={() => leaveLink(false)}>
        {say(words.discard)}
      </button>
    </div>
  );
}

function Title(props: { title: Text; below: ComponentChildren; children?: ComponentChildren }) {
  const title = say(props.title);
  useEffect(() => void (document.title = `${title} · unstuck`), [title]);
  return (
    <>
      <div class="title">
        <div>
          <h1>{title}</h1>
          <p class="faint">{props.below}</p>
        </div>
        {props.children}
      </div>
      <LinkNote />
    </>
  );
}

function PuzzlePage({ puzzle }: { puzzle: Puzzle }) {
  const { name, title, number, seconds, memoryMib } = puzzle;
  const { view } = route.value;
  useEffect(() => remember({ problem: name, title, number: String(number) }), []);
  const below = `${say(words.baekjoon(number))} · ${say(words.limits(seconds, memoryMib))}`;
  return (
    <>
      <Title title={title} below={below}>
        <nav class="segments" aria-label={say(words.views)}>
          {VIEWS.map((other) => (
            <a
              href={fragment({ ...route.value, view: other, topic: undefined })}
              aria-current={other === view && "page"}
            >
              {say(words.view[other])}
            </a>
          ))}
        </nav>
      </Title>
      {view === "judge" && (
        <JudgeView problem={{ kind: "puzzle", name }} seconds={seconds}>
          <Statement puzzle={puzzle} />
        </JudgeView>
      )}
      {view === "play" && <PlayView puzzle={puzzle} />}
      {view === "lesson" && <LessonView puzzle={puzzle} />}
    </>
  );
}

function PublishedPage({ id }: { id: string }) {
  const { reply, trouble, retry } = useLoaded(() => openPublished(id), id);
  useEffect(() => {
    if (reply) remember({ problem: id, title: reply.title, number: numberOf(id) });
  }, [reply]);
  if (!reply) {
    return (
      <div class="home">
        {trouble ? <TroubleNote trouble={trouble} onRetry={retry} /> : <ProgressBar />}
      </div>
    );
  }
  const { title, link, seconds, memoryMib, obstacle, bytes, languages } = reply;
  const parts = partsIn(sheetAt(route.value));
  const problem = { kind: "published" as const, references: parts.references, tests: parts.tests };
  const below = (
    <>
      {/^https?:/.test(link) ? <a href={link}>{id}</a> : id} ·{" "}
      {say(words.limits(seconds, memoryMib))}
    </>
  );
  return (
    <>
      <Title title={title} below={below} />
      {obstacle && reply.needsLinux && (
        <InstallNote id="obstacle" why={obstacle} problem={problem} />
      )}
      {obstacle && !reply.needsLinux && (
        <p class="note" id="obstacle">
          {say(obstacle)}
        </p>
      )}
      {!obstacle && !reply.hasReference && problem.references.length === 0 && (
        <p class="note">{say(words.noReference)}</p>
      )}
      <JudgeView
        {...{ problem, bytes, languages }}
        seconds={reply.hasAllowances ? seconds : undefined}
      >
        <Samples samples={reply.samples} />
        <AdditionsForm isNeeded={!reply.hasReference} />
      </JudgeView>
    </>
  );
}

function OwnPage() {
  const sheet = sheetAt(route.value);
  const [seconds, tolerance] = [sheet.seconds.value, sheet.tolerance.value];
  return (
    <>
      <Title title={words.own} below={say(words.ownIntro)} />
      <JudgeView problem={{ kind: "own", ...partsIn(sheet), seconds, tolerance }} seconds={seconds}>
        <OwnProblemForm />
      </JudgeView>
    </>
  );
}

function FunctionPage() {
  const sheet = sheetAt(route.value);
  const [statement, constraints] = [plainText(sheet.statement.value), sheet.constraints.value];
  return (
    <>
      <Title title={words.function} below={say(words.functionIntro)} />
      <JudgeView problem={{ kind: "function", ...partsIn(sheet), statement, constraints }}>
        <FunctionForm />
      </JudgeView>
    </>
  );
}

export function ProblemPage() {
  const { problem } = route.value;
  const puzzle = puzzleNamed(problem);
  if (puzzle) return <PuzzlePage puzzle={puzzle} />;
  if (problem === OWN) return <OwnPage />;
  return problem === FUNCTION ? <FunctionPage /> : <PublishedPage id={problem} />;
}
