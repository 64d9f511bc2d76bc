// Where a visitor describes a problem of their own.
import type { OwnProblem } from "../core/protocol";
import { EMPTY_DRAFT, sourceOf } from "../drafts";
import { EXAMPLE } from "../own-example";
import { say } from "../settings";
import { stored } from "../stored";
import { words } from "../words";
import { Editor } from "./editor";

const BLANK_TEST = { input: "", output: "" };
const reference = stored("reference", EMPTY_DRAFT);
const generator = stored("generator", EMPTY_DRAFT);
const tests = stored("tests", [BLANK_TEST]);
const seconds = stored("seconds", 2);

export function ownProblem(): OwnProblem {
  return {
    seconds: seconds.value,
    reference: sourceOf(reference.value),
    generator: sourceOf(generator.value),
    tests: tests.value,
  };
}

export function isOwnProblemBlank(): boolean {
  const pasted = tests.value.map(({ input, output }) => input + output).join("");
  return (reference.value.text + generator.value.text + pasted).trim() === "";
}

/** Returns the wrong program that goes with it. */
export function fillInExample(): string {
  reference.value = { ...EMPTY_DRAFT, text: EXAMPLE.reference };
  generator.value = { ...EMPTY_DRAFT, text: EXAMPLE.generator };
  return EXAMPLE.program;
}

function TestRow({ index }: { index: number }) {
  const test = tests.value[index];
  const box = (part: keyof typeof test, label: string) => (
    <label>
      {label}
      <textarea
        rows={3}
        spellcheck={false}
        value={test[part]}
        onInput={({ currentTarget }) =>
          (tests.value = tests.value.with(index, { ...test, [part]: currentTarget.value }))
        }
      />
    </label>
  );
  return (
    <div class="test">
      {box("input", say(words.testInput(index + 1)))}
      {box("output", say(words.testOutput(index + 1)))}
      <button
        class="quiet"
        aria-label={say(words.removeTest(index + 1))}
        onClick={() => (tests.value = tests.value.toSpliced(index, 1))}
      >
        ×
      </button>
    </div>
  );
}

export function OwnProblemForm() {
  return (
    <div class="own stack">
      <section class="card" id="reference">
        <Editor
          label={words.reference}
          hint={words.referenceHint}
          draft={reference.value}
          onChange={(draft) => (reference.value = draft)}
        />
      </section>
      <section class="card" id="generator">
        <Editor
          label={words.generator}
          hint={words.generatorHint}
          draft={generator.value}
          onChange={(draft) => (generator.value = draft)}
        />
      </section>
      <section class="card padded stack">
        <h2>{say(words.tests)}</h2>
        {tests.value.map((_, index) => (
          <TestRow index={index} />
        ))}
        <div class="row">
          <button
            class="small"
            id="add-test"
            onClick={() => (tests.value = [...tests.value, BLANK_TEST])}
          >
            {say(words.addTest)}
          </button>
          <label class="inline">
            {say(words.seconds)}
            <input
              type="number"
              id="seconds"
              min={0.1}
              max={20}
              step="any"
              value={seconds.value}
              onChange={({ currentTarget }) => {
                seconds.value = Math.min(20, Math.max(0.1, currentTarget.valueAsNumber || 2));
                currentTarget.valueAsNumber = seconds.value;
              }}
            />
          </label>
        </div>
      </section>
    </div>
  );
}
