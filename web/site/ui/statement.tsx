import { useState } from "preact/hooks";
import type { Puzzle, Test } from "../core/protocol";
import { say } from "../settings";
import { words } from "../words";

function Sample({ input, output }: Test) {
  return (
    <div class="pair">
      <div>
        <h3>{say(words.exampleInput)}</h3>
        <pre tabindex={0}>{input}</pre>
      </div>
      <div>
        <h3>{say(words.exampleOutput)}</h3>
        <pre tabindex={0}>{output}</pre>
      </div>
    </div>
  );
}

/** On a phone it would push the editor off the screen. */
const useStartsOpen = () => useState(() => matchMedia("(min-width: 901px)").matches)[0];

export function Samples({ samples }: { samples: Test[] }) {
  return (
    <details class="card statement" open={useStartsOpen()}>
      <summary>{say(words.samples(samples.length))}</summary>
      <div class="stack">
        {samples.length === 0 && <p class="faint">{say(words.noSamples)}</p>}
        {samples.map(Sample)}
      </div>
    </details>
  );
}

export function Statement({ puzzle }: { puzzle: Puzzle }) {
  const blocks = say(puzzle.statement)
    .replaceAll("<=", "≤")
    .split(/\n\n|(?<=^# .*)\n/m);
  return (
    <details class="card statement" open={useStartsOpen()}>
      <summary>{say(words.statement)}</summary>
      {blocks.map((block) => (block.startsWith("# ") ? <h3>{block.slice(2)}</h3> : <p>{block}</p>))}
      <Sample input={puzzle.example} output={String(puzzle.answer)} />
    </details>
  );
}
