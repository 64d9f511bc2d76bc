import { useState } from "preact/hooks";
import type { Puzzle } from "../core/protocol";
import { say } from "../settings";
import { words } from "../words";

export function Statement({ puzzle }: { puzzle: Puzzle }) {
  // On a phone it would push the editor off the screen.
  const [startsOpen] = useState(() => matchMedia("(min-width: 901px)").matches);
  const blocks = say(puzzle.statement)
    .replaceAll("<=", "≤")
    .split(/\n\n|(?<=^# .*)\n/m);
  return (
    <details class="card statement" open={startsOpen}>
      <summary>{say(words.statement)}</summary>
      {blocks.map((block) => (block.startsWith("# ") ? <h3>{block.slice(2)}</h3> : <p>{block}</p>))}
      <div class="pair">
        <div>
          <h3>{say(words.exampleInput)}</h3>
          <pre tabindex={0}>{puzzle.example}</pre>
        </div>
        <div>
          <h3>{say(words.exampleOutput)}</h3>
          <pre>{puzzle.answer}</pre>
        </div>
      </div>
    </details>
  );
}
