import { useSignalEffect } from "@preact/signals";
import puzzles from "virtual:catalogue";
import type { Puzzle } from "../core/protocol";
import logo from "../logo.svg";
import { fragment, OWN, route, VIEWS } from "../route";
import { language, say, switchLanguage, switchTheme } from "../settings";
import { words } from "../words";
import { JudgeView } from "./judge";
import { LessonView } from "./lesson";
import { PlayView } from "./play";

function Header() {
  const { problem, view } = route.value;
  const problems = [...puzzles, { name: OWN, title: words.own }];
  return (
    <header>
      <span class="brand">
        <img src={logo} alt="" width={28} height={28} />
        unstuck
      </span>
      <nav aria-label={say(words.problems)}>
        {problems.map(({ name, title }) => (
          <a href={fragment({ problem: name, view })} aria-current={name === problem && "page"}>
            {say(title)}
          </a>
        ))}
      </nav>
      <button class="quiet" lang={language.value === "ko" ? "en" : "ko"} onClick={switchLanguage}>
        {say(words.otherLanguage)}
      </button>
      <button
        class="quiet"
        aria-label={say(words.theme)}
        title={say(words.theme)}
        onClick={switchTheme}
      >
        <svg viewBox="0 0 16 16" width={16} height={16} aria-hidden="true">
          <circle cx={8} cy={8} r={7} fill="none" stroke="currentColor" stroke-width={1.5} />
          <path d="M8 1a7 7 0 0 0 0 14z" fill="currentColor" />
        </svg>
      </button>
    </header>
  );
}

function Title({ puzzle }: { puzzle?: Puzzle }) {
  return (
    <div class="title">
      <div>
        <h1>{say(puzzle?.title ?? words.own)}</h1>
        <p class="faint">
          {say(
            puzzle ? words.limits(puzzle.number, puzzle.seconds, puzzle.memoryMib) : words.ownIntro,
          )}
        </p>
      </div>
      {puzzle && (
        <nav class="segments" aria-label={say(words.views)}>
          {VIEWS.map((view) => (
            <a
              href={fragment({ problem: puzzle.name, view })}
              aria-current={view === route.value.view && "page"}
            >
              {say(words.view[view])}
            </a>
          ))}
        </nav>
      )}
    </div>
  );
}

const currentPuzzle = () => puzzles.find(({ name }) => name === route.value.problem);

export function App() {
  const { problem, view } = route.value;
  const puzzle = currentPuzzle();
  useSignalEffect(() => {
    document.title = `${say(currentPuzzle()?.title ?? words.own)} · unstuck`;
  });
  return (
    <>
      <Header />
      <main>
        <Title puzzle={puzzle} />
        {view === "judge" && <JudgeView key={problem} puzzle={puzzle} />}
        {view === "play" && puzzle && <PlayView key={problem} puzzle={puzzle} />}
        {view === "lesson" && puzzle && <LessonView key={problem} puzzle={puzzle} />}
      </main>
      <footer>
        {say(words.privacy)} <a href="licences.txt">{say(words.licences)}</a>
      </footer>
    </>
  );
}
