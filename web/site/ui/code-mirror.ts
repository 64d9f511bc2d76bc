// CodeMirror's extensions, as the editor uses them.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Language } from "../core/protocol";

export async function syntaxOf(language: Language): Promise<Extension> {
  if (language === "python") return (await import("@codemirror/lang-python")).python();
  if (language === "javascript") return (await import("@codemirror/lang-javascript")).javascript();
  return (await import("@codemirror/lang-cpp")).cpp();
}

export const markLines = StateEffect.define<number[]>();

const faultyLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const lines = effects.find((effect) => effect.is(markLines))?.value;
    if (!lines) return marks.map(changes);
    const mark = Decoration.line({ class: "faulty" });
    const present = lines.filter((line) => line >= 1 && line <= newDoc.lines);
    return Decoration.set(
      present.map((line) => mark.range(newDoc.line(line).from)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--code-keyword)" },
  { tag: [tags.string, tags.character, tags.regexp], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--accent)" },
  { tag: [tags.typeName, tags.function(tags.variableName)], color: "var(--action)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--action)" },
  { tag: tags.comment, color: "var(--faint)" },
]);

const look = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "13.5px/1.55 var(--mono)" },
  ".cm-content": { padding: "10px 0" },
  "&.cm-editor .cm-content": { caretColor: "var(--plain)" },
  "&.cm-editor .cm-gutters": { background: "var(--card)", color: "var(--faint)", border: "0" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "40px", paddingRight: "10px" },
  ".cm-content:has(.cm-placeholder)": { flexShrink: "1", whiteSpace: "pre-wrap" },
  ".cm-placeholder": { color: "var(--faint)", whiteSpace: "normal" },
  ".faulty": { background: "var(--mark-wash)", boxShadow: "inset 3px 0 var(--mark)" },
});

export const basics: Extension = [
  lineNumbers(),
  highlightSpecialChars(),
  history(),
  indentOnInput(),
  indentUnit.of("    "),
  bracketMatching(),
  syntaxHighlighting(colours),
  // The page takes Ctrl-Enter, to judge.
  keymap.of([
    { key: "Mod-Enter", run: () => true },
    ...defaultKeymap,
    ...historyKeymap,
    indentWithTab,
  ]),
  faultyLines,
  look,
];
