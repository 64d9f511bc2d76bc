// Where a visitor describes a problem of their own, or adds to one of the collection.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Parts, Test, Text } from "../core/protocol";
import { type Draft, sourceOf } from "../drafts";
import { route, sheetAt } from "../route";
import { say } from "../settings";
import { BLANK, type Field, type Sheet } from "../sheet";
import { words } from "../words";
import { Editor } from "./editor";
import { BringBack } from "./parts";

type Helper = "reference" | "second" | "generator" | "validator" | "checker";

export function partsIn(sheet: Sheet): Parts {
  const given = ({ value }: Field<Draft>) => (value.text.trim() ? sourceOf(value) : undefined);
  return {
    references: [sheet.reference, sheet.second].flatMap((field) => given(field) ?? []),
    generator: given(sheet.generator),
    validator: given(sheet.validator),
    checker: given(sheet.checker),
    tests: sheet.tests.value.filter(({ input, output }) => (input + output).trim()),
  };
}

export function HelperEditor({ role, hint }: { role: Helper; hint?: Text }) {
  const field = sheetAt(route.value)[role];
  return (
    <section class="card" id={role}>
      <Editor label={words.helper[role]} hint={hint ?? words.helperHint[role]} field={field} />
    </section>
  );
}

/** Folded away, unless it starts with something in it. */
export function More(props: { heading: Text; startsOpen: boolean; children: ComponentChildren }) {
  const [startsOpen] = useState(props.startsOpen);
  return (
    <details class="more" open={startsOpen}>
      <summary>{say(props.heading)}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

function TestRow({ tests, index }: { tests: Field<Test[]>; index: number }) {
  const test = tests.value[index];
  const box = (part: keyof Test, label: string) => (
    <label>
      {label}
      <textarea
        rows={3}
        spellcheck={false}
        value={test[part]}
        onInput={({ currentTarget }) =>
          tests.type(tests.value.with(index, { ...test, [part]: currentTarget.value }))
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
        onClick={() => tests.replace(tests.value.toSpliced(index, 1))}
      >
        ×
      </button>
    </div>
  );
}

interface NumberProps {
  id: "seconds" | "tolerance";
  least: number;
  most: number;
}

function NumberBox({ id, least, most }: NumberProps) {
  const field = sheetAt(route.value)[id];
  return (
    <label class="inline">
      {say(words[id])}
      <input
        type="number"
        {...{ id, min: least, max: most, step: "any", value: field.value }}
        onChange={({ currentTarget }) => {
          field.type(Math.min(most, Math.max(least, currentTarget.valueAsNumber || BLANK[id])));
          currentTarget.valueAsNumber = field.value;
        }}
      />
    </label>
  );
}

function Tests({ children }: { children?: ComponentChildren }) {
  const { tests } = sheetAt(route.value);
  return (
    <section class="card padded stack">
      <h2>{say(words.tests)}</h2>
      {tests.value.map((_, index) => (
        <TestRow tests={tests} index={index} />
      ))}
      <div class="row">
        <button
          class="small"
          id="add-test"
          onClick={() => tests.type([...tests.value, ...BLANK.tests])}
        >
          {say(words.addTest)}
        </button>
        <BringBack field={tests} />
        {children}
      </div>
    </section>
  );
}

export function OwnProblemForm() {
  const { validator, checker, tolerance } = sheetAt(route.value);
  const hasMore = [validator, checker, tolerance].some(({ isBlank }) => !isBlank);
  return (
    <div class="own stack">
      <HelperEditor role="reference" />
      <HelperEditor role="generator" />
      <Tests>
        <NumberBox id="seconds" least={0.1} most={20} />
      </Tests>
      <More heading={words.ownMore} startsOpen={hasMore}>
        <HelperEditor role="validator" />
        <HelperEditor role="checker" />
        <NumberBox id="tolerance" least={0} most={1} />
      </More>
    </div>
  );
}

export function AdditionsForm({ isNeeded }: { isNeeded: boolean }) {
  const { reference, tests } = sheetAt(route.value);
  return (
    <div class="own additions">
      <More heading={words.additions} startsOpen={isNeeded || !reference.isBlank || !tests.isBlank}>
        <HelperEditor role="reference" />
        <Tests />
      </More>
    </div>
  );
}
