import { signal, useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Puzzle } from "../core/protocol";
import { route, sheetAt } from "../route";
import { say } from "../settings";
import type { Field as Stored } from "../sheet";
import { type Trouble, troubleFrom } from "../trouble";
import { words } from "../words";
import { Field } from "./field";
import { Page } from "./page";
import { BringBack, ProgressBar, TroubleNote } from "./parts";
import { useRequest, viewCore } from "./request";
import { SaveButtons } from "./save";
import { Share } from "./share";

const MODES = ["play", "edit", "solve"] as const;

/** The moves made on each input, which outlast a look at another mode, view or input. */
const games = signal(new Map<string, number[][]>());

interface Props {
  puzzle: Puzzle;
  input: Stored<string>;
}

function InputCard({ puzzle, input }: Props) {
  const family = useSignal(puzzle.families[0].name);
  const size = useSignal(puzzle.smallSize);
  const trouble = useSignal<Trouble | undefined>(undefined);

  async function generate(event: Event) {
    event.preventDefault();
    const seed = Math.floor(Math.random() * 2 ** 31);
    const details = { puzzle: puzzle.name, family: family.value, size: size.value, seed };
    try {
      input.replace(await viewCore.request("generate", details), { isMade: true });
      trouble.value = undefined;
    } catch (error) {
      trouble.value = troubleFrom(error);
    }
  }

  return (
    <section class="card">
      <div class="toolbar">
        <h2>{say(words.input)}</h2>
        <button class="small" onClick={() => input.replace(puzzle.example)}>
          {say(words.example)}
        </button>
        <BringBack field={input} />
        <Share values={{ input: input.value }} />
      </div>
      <form class="padded stack" onSubmit={(event) => void generate(event)}>
        <textarea
          id="input"
          rows={9}
          spellcheck={false}
          aria-label={say(words.input)}
          value={input.value}
          onInput={({ currentTarget }) => input.type(currentTarget.value)}
        />
        <label>
          {say(words.family)}
          <select
            value={family.value}
            onChange={(event) => (family.value = event.currentTarget.value)}
          >
            {puzzle.families.map(({ name, summary }) => (
              <option value={name}>{say(summary)}</option>
            ))}
          </select>
        </label>
        <div class="row bottom">
          <label>
            {say(words.size)} ({puzzle.dimensions.join("x")})
            <input
              type="text"
              id="size"
              value={size.value}
              onInput={(event) => (size.value = event.currentTarget.value)}
            />
          </label>
          <button id="generate">{say(words.generate)}</button>
        </div>
        {trouble.value && <TroubleNote trouble={trouble.value} />}
      </form>
    </section>
  );
}

function Playing({ puzzle, input }: Props) {
  const game = `${puzzle.name} ${input.value}`;
  const tried = games.value.get(game) ?? [];
  const details = { puzzle: puzzle.name, input: input.value, moves: tried.flat() };
  const { reply, trouble, isPending, retry } = useRequest("playfield", details);
  // The core refuses an illegal move, with the reason.
  const moves = trouble && !isPending ? tried.slice(0, -1) : tried;
  const setMoves = (next: number[][]) => (games.value = new Map(games.value).set(game, next));
  if (trouble && tried.length === 0 && !isPending)
    return <TroubleNote trouble={trouble} onRetry={retry} />;
  if (!reply?.play) return <ProgressBar />;
  const { score, best, lastMove, picture } = reply.play;
  const isBest = reply.choices.length === 0 && reply.play.isFinished && score === best;
  return (
    <>
      <div class="row">
        <div class="scores" role="status">
          <span class={isBest ? "good" : ""}>
            {say(words.score)} <b id="score">{score}</b>
          </span>
          <span>
            {say(words.best)} <b id="best">{best ?? "?"}</b>
          </span>
        </div>
        <div class="row">
          <button
            class="small"
            id="undo"
            disabled={moves.length === 0}
            onClick={() => setMoves(moves.slice(0, -1))}
          >
            {say(words.undo)}
          </button>
          <button class="small" disabled={moves.length === 0} onClick={() => setMoves([])}>
            {say(words.restart)}
          </button>
          <SaveButtons picture={picture} name={puzzle.name} />
        </div>
      </div>
      <div class="caption" aria-live="polite">
        <p class="prompt">{say(reply.prompt)}</p>
        <p class={trouble ? "bad" : "faint"}>{say(trouble?.text ?? lastMove)}</p>
      </div>
      <Field field={reply} onChoose={({ move }) => isPending || setMoves([...moves, move])} />
    </>
  );
}

function Editing({ puzzle, input }: Props) {
  const [edits, setEdits] = useState<string[]>([]);
  // The steps lead back from the last edit's result, and not from something pasted since.
  const earlier = edits.at(-1) === input.value ? edits.slice(0, -1) : [];
  const details = { puzzle: puzzle.name, input: input.value };
  const { reply, trouble, isPending, retry } = useRequest("playfield", details);
  if (trouble) return <TroubleNote trouble={trouble} onRetry={retry} />;
  if (!reply) return <ProgressBar />;

  function edit(choice: { input: string }) {
    if (isPending) return;
    setEdits([...earlier, input.value, choice.input]);
    input.type(choice.input);
  }

  function undo() {
    setEdits(earlier);
    input.type(earlier[earlier.length - 1]);
  }

  return (
    <>
      <div class="row start">
        {reply.choices
          .filter(({ box }) => !box)
          .map((choice) => (
            <button class="small" key={choice.label.en} onClick={() => edit(choice)}>
              {say(choice.label)}
            </button>
          ))}
        <button class="small" id="undo" disabled={earlier.length === 0} onClick={undo}>
          {say(words.undo)}
        </button>
      </div>
      <p class="prompt">{say(reply.prompt)}</p>
      <Field field={reply} onChoose={edit} />
    </>
  );
}

function Solving({ puzzle, input }: Props) {
  const details = { puzzle: puzzle.name, input: input.value };
  const { reply, trouble, isPending, retry } = useRequest("solve", details);
  if (isPending) return <ProgressBar />;
  if (trouble || !reply) return trouble ? <TroubleNote trouble={trouble} onRetry={retry} /> : null;
  return (
    <>
      <div class="row">
        <p class="prompt" id="answer" role="status">
          {say(reply.verdict)}
        </p>
        <div class="row">
          <SaveButtons picture={reply.picture} name={puzzle.name} />
        </div>
      </div>
      <Page html={say(reply.page)} title={say(words.mode.solve)} />
    </>
  );
}

export function PlayView({ puzzle }: { puzzle: Puzzle }) {
  const mode = useSignal<(typeof MODES)[number]>("play");
  const Mode = { play: Playing, edit: Editing, solve: Solving }[mode.value];
  const { input } = sheetAt(route.value);
  return (
    <div class="play">
      <section class="card">
        <div class="tabs">
          {MODES.map((name) => (
            <button
              id={`mode-${name}`}
              aria-pressed={mode.value === name}
              onClick={() => (mode.value = name)}
            >
              {say(words.mode[name])}
            </button>
          ))}
        </div>
        <div class="padded stack">
          <Mode puzzle={puzzle} input={input} />
        </div>
      </section>
      <InputCard puzzle={puzzle} input={input} />
    </div>
  );
}
