// The program's own steps on the failing input, under the editor, which marks each step's line.
import { useEffect } from "preact/hooks";
import type { Step } from "../core/protocol";
import { type Result, setResult } from "../judging";
import { say } from "../settings";
import { words } from "../words";

/** A step holds only what it changed. */
function valuesAfter(steps: Step[]): [string, string][] {
  return [...new Map(steps.flatMap(({ values }) => values))];
}

export function TraceStepper({ problem, result }: { problem: string; result: Result }) {
  const trace = result.trace ?? [];
  const at = result.step ?? 0;
  const { line, skipped, values } = trace[at];
  const changed = new Map(values);
  // On a phone the button that opens this is far below the editor.
  useEffect(() => document.getElementById("program")?.scrollIntoView({ block: "nearest" }), []);
  const show = (step: number | undefined) => setResult(problem, { ...result, step });
  return (
    <section class="trace stack" aria-label={say(words.trace)}>
      <div class="row">
        <button class="small" id="step-back" disabled={at === 0} onClick={() => show(at - 1)}>
          {say(words.stepBack)}
        </button>
        <input
          type="range"
          aria-label={say(words.trace)}
          max={trace.length - 1}
          value={at}
          onInput={({ currentTarget }) => show(currentTarget.valueAsNumber)}
        />
        <button
          class="small"
          id="step-on"
          disabled={at === trace.length - 1}
          onClick={() => show(at + 1)}
        >
          {say(words.stepOn)}
        </button>
        <button class="quiet" aria-label={say(words.close)} onClick={() => show(undefined)}>
          ×
        </button>
      </div>
      <p class="faint" role="status">
        {say(words.step(at + 1, trace.length, line))} {skipped > 0 && say(words.skipped(skipped))}
      </p>
      <dl>
        {valuesAfter(trace.slice(0, at + 1)).map(([name, value]) => (
          <div class={changed.has(name) ? "changed" : ""}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
